import pytest

from vade.errors import Cancelled, VadeError
from vade.library.records import Filters
from vade.progress import Watch
from vade.readers.printing import Flow, pdf_of
from vade.workspaces.reviews import papers, report
from vade.workspaces.reviews.formats import review_json
from vade.workspaces.reviews.records import Basis, News, Place
from vade.workspaces.reviews.reviewing import review
from vade.workspaces.reviews.topics import draft
from workspaces.reviews.exports import CURE, LATER, TOPIC, TRIAL, medline


def pmids(studies):
    return [study.paper.about.pmid for study in studies]


def cited(made):
    numbers = [statement["study"] for statement in review_json(made)["synthesis"]]
    return sorted(made.studies[number].paper.about.pmid for number in numbers)


def test_the_table_holds_only_papers_on_the_topic_strongest_first(reviewer):
    made = reviewer.review()
    assert pmids(made.studies) == ["1", "2", "3"]
    assert [study.level for study in made.studies] == [1, 2, 3]
    assert [(s.paper.about.pmid, s.place) for s in made.left_out] == [("4", Place.NEAR)]
    assert (made.records, made.looked_at, made.capped) == (5, 5, False)


def test_each_cell_is_quoted_from_where_it_says_or_tells_its_other_basis(reviewer):
    meta, trial, cohort = reviewer.review().studies
    cells = trial.design, trial.population, trial.size, trial.finding
    assert [cell.words for cell in cells] == [
        "double-blind randomised trial",
        "children with marsh fever",
        "240 children",
        "Veltramycin did not reduce mortality in children with marsh fever.",
    ]
    blocks = reviewer.vade.library.blocks(trial.paper.id)
    for cell in cells:
        [(block, start, end)] = cell.quote.locations
        assert cell.words in cell.quote.text == blocks[block].text[start:end]
    assert meta.size.words == "Nine trials with 2,140 participants"
    assert (cohort.design.words, cohort.design.basis) == (
        "Observational Study",
        Basis.PUBLICATION_TYPE,
    )


def test_a_conclusion_is_quoted_whole_and_an_effect_size_with_what_it_is_for(reviewer):
    text = (
        "BACKGROUND: A previous study found harm (OR 3.1, 95% CI 1.2-8.0). METHODS: We gave "
        "veltramycin to 90 adults with marsh fever. RESULTS: Relapse was seen in 10% with "
        "veltramycin and 20% with placebo. The corresponding hazard ratio was 0.5 "
        "(95% CI 0.3-0.8). "
        "CONCLUSIONS: Veltramycin prevents relapse. However, it caused rashes. FUNDING: None."
    )
    reviewer.add(more_nbib=medline(30, "Veltramycin", text))
    study = reviewer.studies()["30"]
    [concluded], [result] = study.conclusion, study.results
    assert concluded.quote.text == "Veltramycin prevents relapse. However, it caused rashes."
    assert study.labelled and not reviewer.studies()["3"].labelled
    assert result.cell.quote.text.startswith("Relapse was seen in 10% with veltramycin")
    assert list(map(result.words, result.effects)) == ["hazard ratio was 0.5 (95% CI 0.3-0.8)"]


def test_copies_in_six_formats_are_one_study(reviewer):
    page = f"<h1>Veltramycin in children</h1><p>doi: 10.1000/vel.2</p><p>{TRIAL}</p>"
    (reviewer.folder / "paper.pdf").write_bytes(pdf_of(Flow(page)))
    reviewer.vade.add([reviewer.folder / "paper.pdf"])
    reviewer.add(
        a_ris="TY  - JOUR\nTI  - Veltramycin\nDO  - https://doi.org/10.1000/VEL.2\nER  -\n",
        b_bib=f"@article{{a, title={{Veltramycin}}, doi={{10.1000/vel.2}}, abstract={{{TRIAL}}}}}",
        c_nxml="<article><front><article-meta><article-id pub-id-type='pmid'>2</article-id>"
        f"<abstract><p>{TRIAL}</p></abstract></article-meta></front></article>",
        d_xml="<PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>77</PMID><Article>"
        "<ArticleTitle>Veltramycin</ArticleTitle><ELocationID EIdType='doi'>10.1000/vel.2"
        "</ELocationID></Article></MedlineCitation></PubmedArticle></PubmedArticleSet>",
    )
    made = reviewer.review()
    assert [len(study.paper.copies) for study in made.studies] == [1, 6, 1]
    assert made.studies[1].size.words == "240 children"
    assert not any(study.news for study in made.studies)


def test_a_later_export_shows_what_is_new_and_newly_retracted_until_it_is_read(reviewer):
    reviewer.add(later_nbib=LATER)
    made = reviewer.review()
    news = {study.paper.about.pmid: study.news for study in made.studies}
    assert news == {"1": None, "3": None, "6": News.NEW, "2": News.RETRACTED}
    assert pmids(made.studies)[-1] == "2"
    assert cited(made) == ["1", "3", "6"]
    assert not review_json(made)["disagreement"]
    reviewer.add(meanwhile_nbib=medline(7, "Veltramycin again", CURE))
    reviewer.topics.mark_read(made)
    assert pmids(study for study in reviewer.review().studies if study.news) == ["7"]
    assert reviewer.studies()["2"].retracted


@pytest.mark.parametrize(
    ("name", "notice"),
    [
        (
            "n_nbib",
            medline(
                9,
                "Retraction: Veltramycin for marsh fever",
                CURE,
                more=["ROF - J Invent Med. 2021;12(3):335-9. PMID: 2"],
            ),
        ),
        (
            "n_xml",
            "<PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>9</PMID><Article><ArticleTitle>"
            "Notice</ArticleTitle></Article><CommentsCorrections RefType='RetractionOf'><PMID>2"
            "</PMID></CommentsCorrections></MedlineCitation></PubmedArticle></PubmedArticleSet>",
        ),
        ("n_ris", "TY  - JOUR\nTI  - RETRACTED: Veltramycin\nDO  - 10.1000/vel.2\nER  -\n"),
    ],
    ids=lambda value: value[:6],
)
def test_a_notice_or_another_copy_retracts_a_study_and_is_no_study_itself(reviewer, name, notice):
    reviewer.add(**{name: notice})
    made = reviewer.review()
    assert [(s.paper.about.pmid, s.news) for s in made.studies if s.retracted] == [
        ("2", News.RETRACTED)
    ]
    assert (len(made.studies), cited(made)) == (3, ["1", "3"])


def test_an_export_that_does_not_know_of_a_retraction_does_not_undo_it(reviewer):
    reviewer.add(later_nbib=LATER)
    reviewer.add(stale_nbib=medline(2, "Veltramycin in children", TRIAL))
    assert reviewer.studies()["2"].retracted


def test_an_excluded_study_stays_out_with_its_later_copies_and_a_near_one_can_go_in(reviewer):
    made, id = reviewer.review(), reviewer.topic.id
    trial, nets = made.studies[1].paper.id, made.left_out[0].paper.id
    reviewer.topics.choose(id, [trial], included=False)
    reviewer.topics.choose(id, [nets], included=True)
    reviewer.add(
        a_ris=f"TY  - JOUR\nTI  - Veltramycin\nAB  - {TRIAL}\nDO  - 10.1000/vel.2\nER  -\n"
    )
    made = reviewer.review()
    assert (sorted(pmids(made.studies)), cited(made)) == (["1", "3", "4"],) * 2
    assert [(s.paper.about.pmid, s.place) for s in made.left_out] == [("2", Place.EXCLUDED)]
    reviewer.topics.choose(id, [trial], included=True)
    assert "2" in reviewer.studies()


@pytest.mark.parametrize(
    ("topic", "expected"),
    [
        ("Does veltramycin reduce mortality in marsh fever?", ["1", "2"]),
        ("veltramycin in children", ["2"]),
        ("veltramycin in women", []),
        ("runners or nets", ["4", "5"]),
        ("zorbicillin for marsh fever", []),
    ],
)
def test_a_paper_must_have_every_part_of_the_topic(reviewer, topic, expected):
    assert sorted(pmids(review(reviewer.vade, draft(topic)).studies)) == expected


def test_an_abbreviation_means_what_each_paper_says(reviewer):
    use = "AIM: To survey {} (MF). METHODS: We studied MF. CONCLUSIONS: MF is common."
    records = [
        medline(n, "A survey", use.format(long))
        for n, long in enumerate(["marsh fever", "muscle fatigue"], 20)
    ]
    reviewer.add(more_nbib="".join(records))
    found = pmids(review(reviewer.vade, draft("marsh fever")).studies)
    assert ("20" in found, "21" in found) == (True, False)


def test_guidelines_and_filtered_papers_are_not_looked_at(reviewer):
    reviewer.add(g_md=f"# Guideline on veltramycin for marsh fever\n\n{CURE}\n")
    made = review(reviewer.vade, draft(TOPIC, Filters(since=2020)))
    assert (pmids(made.studies), made.records) == (["2", "3"], 4)


def test_the_cap_is_told_and_drops_no_study_that_was_read(reviewer, monkeypatch):
    monkeypatch.setattr(papers, "MOST_PAPERS", 2)
    fresh = review(reviewer.vade, draft(TOPIC))
    assert (fresh.looked_at, fresh.capped) == (2, True)
    assert "2 of 5" in report.scope(fresh)
    assert "cap" in report.scope(fresh)
    assert list(reviewer.studies()) == ["1", "2", "3"]


def test_an_erased_paper_leaves_nothing_in_the_review_or_the_library(reviewer):
    library, trial = reviewer.vade.library, reviewer.studies()["2"].paper.id
    reviewer.topics.choose(reviewer.topic.id, [trial], included=True)
    library.remove(trial)
    assert list(reviewer.studies()) == ["1", "3"]
    library.bin.empty()
    assert trial not in reviewer.topics.seen(reviewer.topic.id) | reviewer.topics.choices(
        reviewer.topic.id
    )
    assert b"240 children" not in (library.folder / "library.sqlite").read_bytes()


def test_a_bad_topic_is_refused_and_a_review_can_be_stopped(reviewer):
    for text, why in ("the of", "needs a subject"), ("zinc " * 100, "at most 300"):
        with pytest.raises(VadeError, match=why):
            draft(text)
    with pytest.raises(VadeError, match="already"):
        reviewer.topics.add(review(reviewer.vade, draft(TOPIC.upper())))
    watch = Watch(lambda progress: progress.done and watch.stop.set())
    with pytest.raises(Cancelled):
        review(reviewer.vade, reviewer.topic, watch)
