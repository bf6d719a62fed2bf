"""A review in the window's words."""

from vade.translation import numeral, tr, trn
from vade.workspaces.reviews.records import Basis, Cell, News, Place, Review, Study


def scope(review: Review) -> str:
    copies = sum(len(study.paper.copies) - 1 for study in review.studies)
    excluded = sum(study.place is Place.EXCLUDED for study in review.left_out)
    looked = trn(
        "Looked at {looked} of {n} record.",
        "Looked at {looked} of {n} records.",
        review.records,
        looked=numeral(review.looked_at),
    )
    parts = [
        trn("{n} study is on the topic.", "{n} studies are on the topic.", len(review.studies)),
        looked,
        tr("That is the cap, so others may be on the topic too: narrow it or add filters.")
        if review.capped
        else tr("The rest share no word with it.") * (review.looked_at < review.records),
        copies and trn("{n} duplicate was merged.", "{n} duplicates were merged.", copies),
        excluded and trn("You excluded {n} study.", "You excluded {n} studies.", excluded),
        review.unread
        and trn(
            "{n} paper is still being read.", "{n} papers are still being read.", review.unread
        ),
    ]
    return " ".join(part for part in parts if isinstance(part, str) and part)


def news(review: Review) -> str:
    new, retracted = review.count(News.NEW), review.count(News.RETRACTED)
    since = review.topic.read_at[:10]
    added = trn(
        "{n} study is new since {since}.", "{n} studies are new since {since}.", new, since=since
    )
    gone = trn(
        "{n} study that you read has since been retracted.",
        "{n} studies that you read have since been retracted.",
        retracted,
    )
    return " ".join([gone] * bool(retracted) + [added] * bool(new))


def flags(study: Study) -> list[str]:
    marks = [tr("NEW")] * (study.news is News.NEW)
    if study.retracted:
        marks.append(tr("NEWLY RETRACTED") if study.news is News.RETRACTED else tr("RETRACTED"))
    if study.paper.copies[0].superseded_by:
        marks.append(tr("SUPERSEDED"))
    if study.place is Place.EXCLUDED:
        marks.append(tr("Excluded by you"))
    elif study.place is Place.NEAR:
        lacks = tr("Does not mention: {words}").format(words=", ".join(study.lacks))
        marks.append(lacks if study.lacks else tr("Mentions the topic in passing"))
    return marks


def cell(stated: Cell | None) -> tuple[str, str]:
    """Its words, and what must be said about them."""
    if stated is None:
        return "", tr("Not stated")
    return stated.words, {
        Basis.QUOTE: tr("Read from a scan") if stated.quote and stated.quote.ocr else "",
        Basis.TITLE: tr("From the title"),
        Basis.PUBLICATION_TYPE: tr("The record’s publication type"),
        Basis.LIBRARY: tr("As set in the Library"),
    }[stated.basis]


def level(study: Study) -> str:
    return tr("Level {level}").format(level=study.level) if study.level else ""


def lacking(study: Study) -> str:
    if study.conclusion:
        return "" if study.results else tr("No effect size was found in the abstract.")
    if study.results:
        return tr("No conclusion was found in the abstract.")
    return tr("No conclusion or effect size was found in the abstract.")
