"""vade drug and vade condition."""

from functools import partial

from vade.cli.options import Call, Commands, add_filters, command
from vade.cli.paper import add_pdf, save_pdf
from vade.clinical.frame import Role
from vade.errors import VadeError
from vade.library.records import NO_FILTERS


def register(commands: Commands) -> None:
    summaries = {
        Role.DRUG: "show what the library says about a drug, topic by topic",
        Role.CONDITION: "show each guideline's sections on a condition",
    }
    for role, summary in summaries.items():
        more = "Exits with 0 also if the library does not mention it."
        parser = command(commands, role.value, partial(show, role), summary, more, json=True)
        parser.add_argument("name", nargs="+", metavar="NAME", help="or a synonym or a brand")
        add_pdf(parser)
        add_filters(parser)


def show(role: Role, call: Call) -> None:
    from vade.topics.formats import page_json, page_text
    from vade.topics.printout import of_page

    page = call.vade.topics.page(" ".join(call.name), role, filters=call.filters)
    if page.role is not role:
        raise VadeError(f"“{page.typed}” was read as a {page.role}. Try `vade {page.role}`.")
    call.reply(page, page_json, page_text)
    if call.pdf:
        save_pdf(call, of_page(page, filtered=call.filters != NO_FILTERS))
