"""uv run python -m benchmarks PART [NAME ...]"""

import json
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from dataclasses import replace
from pathlib import Path
from pkgutil import resolve_name

from benchmarks import page
from benchmarks.bench import HERE, Bench

PARTS = {
    "answers": ("parts.scorer:answers", "the scorer's questions on each named set"),
    "conversations": ("parts.conversations:run", "follow-ups, beside the same in one turn"),
    "search": ("parts.scorer:search", "the scorer's ranking of documents on a BEIR set"),
    "headings": ("parts.scorer:headings", "the scorer's heading paths on each named set"),
    "tags": ("parts.tags:run", "each set's headings against its own tags and bookmarks"),
    "traps": ("parts.scorer:traps", "the scorer's files that mislead a reader"),
    "formats": ("parts.formats:run", "each sample file, imported, found and highlighted"),
    "check": ("parts.check:run", "the check, on named files of benchmarks/claims"),
    "claims": ("parts.scorer:claims", "the check, by the scorer, on each named set's claims"),
    "statements": ("parts.check:statements", "a set's claims against its whole library"),
    "multilingual": ("parts.multilingual:run", "the worth of its rerankers and embedders"),
    "languages": ("parts.languages:run", "translated questions, beside their English"),
    "denials": ("parts.denials:run", "denied findings in questions"),
    "doses": ("parts.doses:run", "the calculation, on each line by weight of a kept library"),
    "notes": ("parts.notes:sentences", "findings and identifiers in sentences of notes"),
    "letters": ("parts.notes:letters", "identifiers in whole letters"),
    "patients": ("parts.patients:questions", "questions that need a record and a guideline"),
    "bundles": ("parts.patients:bundles", "summaries of FHIR bundles"),
    "medicines": ("parts.medicines:run", "the medicine review, on planted problems and twins"),
    "reviews": ("parts.reviews:run", "prints the cells of COUNT abstracts, to be judged"),
    "effects": (
        "parts.reviews:effects",
        "prints the effect sizes of COUNT abstracts, to be judged",
    ),
    "conclusions": ("parts.reviews:conclusions", "abstracts' conclusions, with labels and without"),
    "study": ("parts.study:run", "cards from every passage of a set"),
    "drugs": ("parts.drugs:run", "the first section of each part of 12 drugs' pages"),
    "choice": ("parts.choice:exams", "multiple choice, on named files of benchmarks/questions"),
    "vignettes": ("parts.choice:vignettes", "multiple choice on exam vignettes"),
    "pubmedqa": ("parts.choice:pubmedqa", "a paper's yes, no or maybe"),
    "kills": ("parts.kills:run", "COUNT kills of a migration, import, removal and erasure"),
    "scale": ("parts.commands:scale", "importing a tenth of a corpus, and all of it"),
    "million": ("parts.million:run", "a library of COUNT synthetic passages"),
    "browsing": ("parts.browsing:run", "the Library screen with COUNT documents"),
    "reading": ("parts.reading:run", "the reader on a book of COUNT pages, and on one of 10"),
    "packs": ("parts.commands:packs", "importing a pack against indexing its files"),
    "memory": ("parts.commands:memory", "peak memory of adding and asking"),
    "startup": ("parts.startup:run", "the window's first paint, in COUNT turns"),
    "earlier": ("parts.earlier:run", "the time to an answer, beside an earlier Vade in PEER"),
    "peer": ("parts.peer:run", "Vade beside the usual LlamaIndex pipeline"),
    "encoders": ("parts.encoders:run", "the encoders beside sentence-transformers"),
    "fit-multilingual": ("fitting.multilingual:run", "its delta in models/; needs PyTorch"),
    "fit-outline": ("fitting.outline:run", "models/outline.npz; needs scikit-learn"),
    "fit-encoders": ("fitting.encoders:run", "the two deltas in models/; needs PyTorch"),
    "fit-ranker": ("fitting.ranker:run", "resources/ranker.json"),
    "fit-stance": ("fitting.stance:run", "resources/stance.json"),
}


def parser() -> ArgumentParser:
    made = ArgumentParser(
        prog="python -m benchmarks",
        description="Prints a part's figures as JSON, and writes them into docs/benchmarks.md.",
        epilog="parts:\n" + "\n".join(f"  {name:14}{job}" for name, (_, job) in PARTS.items()),
        formatter_class=RawDescriptionHelpFormatter,
    )
    add = made.add_argument
    add("part", choices=PARTS, metavar="PART")
    add("names", nargs="*", metavar="NAME", help="sets or files, instead of the part's usual ones")
    add("--data", type=Path, help="the folder of data sets")
    add("--scorer", type=Path, help="the data sets' score.py (default: beside DATA)")
    libraries = HERE.parent / "build" / "libraries"
    add("--libraries", type=Path, default=libraries, help="keeps each set's, under its name")
    add(
        "--peer",
        type=Path,
        help="the folder that peer/make_environment.py made, or an earlier Vade",
    )
    add("--result", type=Path, help="the scorer's output for one set, instead of a new run")
    add("--commit", help="at which that result was measured (default: this one)")
    add("--every", type=int, default=1, metavar="N", help="ask one question in N")
    add("--count", type=int, help="the size of the run")
    add("--seed", type=int, default=0, help="for the moments of the kills")
    add("--written", action="store_true", help="run the writer too")
    add("--misses", action="store_true", help="print each miss, unless its set is held out")
    add("--cache", help="a file that keeps slow results between fittings")
    add("--adopt", action="store_true", help="replace the shipped weights with the fitted ones")
    add("--dry-run", action="store_true", help="leave docs/benchmarks.md as it is")
    return made


def main() -> None:
    options = vars(parser().parse_intermixed_args())
    part, commit, dry_run = map(options.pop, ("part", "commit", "dry_run"))
    bench, commit = Bench(**options), commit or page.commit()
    for row in resolve_name(f"benchmarks.{PARTS[part][0]}")(bench):
        if bench.every > 1:
            row = replace(row, label=f"{row.label}, one question in {bench.every}")
        print(json.dumps({row.table: row.label} | row.figures), flush=True)
        if not dry_run:
            page.write(row, commit)


if __name__ == "__main__":
    main()
