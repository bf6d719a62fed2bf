"""What the window calls a page's parts and links."""

from vade.topics.page import Extract, Page, Part, Relation, Topic
from vade.translation import tr, trn


def part_title(part: Part) -> str:
    return topic_text(part.topic) if part.topic else part.source


def topic_text(topic: Topic) -> str:
    return {
        Topic.USES: tr("Uses"),
        Topic.ADULT_DOSE: tr("Adult dose"),
        Topic.CHILD_DOSE: tr("Child dose"),
        Topic.KIDNEY: tr("Kidney"),
        Topic.LIVER: tr("Liver"),
        Topic.PREGNANCY: tr("Pregnancy and breastfeeding"),
        Topic.CONTRAINDICATIONS: tr("Contraindications and cautions"),
        Topic.INTERACTIONS: tr("Interactions"),
        Topic.ADVERSE_EFFECTS: tr("Adverse effects"),
    }[topic]


def relation_text(relation: Relation) -> str:
    return {
        Relation.INDICATION: tr("Indication"),
        Relation.TREATMENT: tr("Listed in treatment"),
        Relation.PREVENTION: tr("Prevention"),
        Relation.CONTRAINDICATION: tr("Contraindication"),
        Relation.ADVICE_AGAINST: tr("Advice against"),
        Relation.INTERACTION: tr("Interaction"),
        Relation.SIDE_EFFECT: tr("Side effect"),
    }[relation]


def silent_text() -> str:
    return tr("Your library is silent on this, as far as Vade can find. Check another source.")


def left_out_text(part: Part) -> str:
    return trn(
        "{n} more section is not shown. Search to find it.",
        "{n} more sections are not shown. Search to find them.",
        part.left_out,
    )


def absent_text(page: Page) -> str:
    """Why it has no section at all, if it has none."""
    if any(part.extracts for part in page.parts) or not (page.mentioned or page.is_absent):
        return ""
    if page.mentioned:
        text = tr("Your library mentions {name}, but Vade found no section on it. Try a search.")
    else:
        text = tr("Nothing in your library mentions {name}.")
    return text.format(name=page.title)


def proviso_text(extract: Extract) -> str:
    """Why a section may be less its part's than it looks."""
    if extract.of_class:
        return tr("This is said of its class: {name}.").format(name=extract.of_class)
    return tr("It does not say whom this dose is for.") if extract.whom_unstated else ""
