"""Prints abstracts of PubMedQA with the cells that Vade picks, to be judged by reading."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from benchmarks.bench import Bench, cases
from benchmarks.page import Row
from vade.document import Provenance
from vade.readers import read
from vade.readers.citations import abstracts
from vade.workspaces.reviews.abstract import Sentence, abstract
from vade.workspaces.reviews.conclusion import conclusion, finding
from vade.workspaces.reviews.design import designs
from vade.workspaces.reviews.population import population
from vade.workspaces.reviews.records import Cell, Result
from vade.workspaces.reviews.results import results
from vade.workspaces.reviews.size import size

FIRST, FRESH, FRESH_LABELLED = 960, 400, 1_800
"""The rules were written on earlier abstracts."""
_LABEL = r"\b[A-Z][A-Z ,/&'-]{3,}: "
_OUTCOMES = "Exactly it", "All of it and more", "Part of it", "Other or none"


def run(bench: Bench) -> Iterator[Row]:
    export = bench.folder("pubmedqa") / "corpus.jsonl"
    documents = enumerate(read(export, export.name), 1)
    for number, document in islice(documents, FIRST, FIRST + (bench.count or 30)):
        title = document.provenance.title
        sentences = abstract(document.blocks, title)
        design = next(iter(designs(sentences)), None)
        counted = size(sentences, of_studies=bool(design and design.level == 1))
        who, found = population(sentences, counted), finding(sentences, title, lambda _: 0)
        print(f"{number}.", title, *(block.text for block in document.blocks))
        print("  Design:", design and f"{design.phrase.words} (level {design.level})")
        print("  Size:", counted and counted.phrase.words)
        print("  Population:", who and who.words)
        print("  Finding:", found and found.text)
    return iter(())


def _sentences(text: str) -> list[Sentence]:
    return abstract(abstracts.document(Provenance("Title"), [], text, "1").blocks, "Title")


def effects(bench: Bench) -> Iterator[Row]:
    """Prints the effect sizes of abstracts that name an interval, each between ⟦ and ⟧."""
    texts = [case["text"] for case in cases(bench.folder("pubmedqa") / "corpus.jsonl")[FRESH:]]
    named = (text for text in texts if re.search(r"\bCIs?\b|onfidence int", text))
    for number, text in enumerate(islice(named, bench.count or 60), 1):
        for sentence, found in results(sentences := _sentences(text)):
            runs = Result(Cell(sentence.text), found).runs
            print(number, "".join(f"⟦{words}⟧" if marked else words for words, marked in runs))
        shown = " ".join(sentence.text for sentence, _ in results(sentences))
        for sentence in sentences:
            if re.search(r"\bCIs?\b|onfidence int", sentence.text) and sentence.text not in shown:
                print(number, "Not shown:", sentence.text)
    return iter(())


def conclusions(bench: Bench) -> Iterator[Row]:
    """NFCorpus's labelled conclusions, sought with the labels and without."""
    corpus = cases(bench.folder("nfcorpus") / "corpus.jsonl")[FRESH_LABELLED:]
    counts = {"labelled": Counter[str](), "labels removed": Counter[str]()}
    for text in (case["text"] for case in corpus):
        if label := re.search("CONCLUSIONS?: ", text):
            own = re.split(rf"{_LABEL}|Copyright|©|Published by", text[label.end() :])[0].strip()
            bare = re.sub(_LABEL, "", text[: label.end()]) + own
            for tally, given in zip(counts.values(), (text, bare), strict=True):
                found = " ".join(one.text for one in conclusion(_sentences(given)))
                fits = found == own, own in found, bool(found) and found in own, True
                tally[_OUTCOMES[fits.index(True)]] += 1
    for name, tally in counts.items():
        yield Row("conclusions", name, {outcome: tally[outcome] for outcome in _OUTCOMES})
