"""How often some passage holds a question's answer, before any ranking.

    python benchmarks/extraction.py SCORE_PY DATA_SET [QUESTIONS.jsonl] [--misses]

The data set's documents must be in $VADE_LIBRARY. A passage is right by the rule of score.py.
"""

import argparse
import json
from functools import cache
from pathlib import Path
from statistics import mean

from side_by_side import load_scorer
from vade.answer.formats import quote_json
from vade.clinical.frame import Role
from vade.engine import Vade
from vade.readers.passages import cut
from vade.search.query import Terms, prepare
from vade.search.quoting import quote


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scorer", type=Path)
    parser.add_argument("data", type=Path)
    parser.add_argument("questions", type=Path, nargs="?")
    parser.add_argument("--misses", action="store_true")
    args = parser.parse_args()
    score = load_scorer(args.scorer)
    cases = score.read_rows(args.questions or args.data / "questions.jsonl")
    right, named, named_anywhere = [], [], []
    with Vade() as vade:
        entries = {entry.file: entry for entry in vade.library.entries()}
        passages = cache(lambda file: list(cut(vade.library.blocks(entries[file].id))))
        for case in (case for case in cases if case["kind"] != "absent"):
            near = [
                quote(vade.library, entries[place["file"]], passage)
                for place in case["evidence"]
                for passage in passages(place["file"])
                if 0 <= place["page"] - passage.page <= 1
                and score.states(f"{passage.context} {passage.text}", case["must"])
            ]
            library = args.data / "library"
            good = [q for q in near if q and score.quote_is_right(quote_json(q), case, library)]
            query = prepare(vade.read(case["question"]), vade.library, vade.vocabulary)
            subjects = query.of(Role.DRUG, Role.CONDITION)

            def names(text: str) -> bool:
                """A drug or condition of the question's; any, if the question names none."""
                if subjects:  # noqa: B023
                    return any(subject.share_in(Terms(text)) == 1 for subject in subjects)  # noqa: B023
                return any(m.role is not Role.TERM for m in vade.vocabulary.mentions(text))

            right.append(bool(good))
            named.append(any(names(q.context) for q in good))
            named_anywhere.append(any(names(f"{q.context} {q.text}") for q in good))
            if args.misses and not named[-1]:
                print("unnamed:" if good else "no passage:", case["question"], case["must"])
                for found in filter(None, (good or near)[:2]):
                    print(f"    p{found.page} [{found.context}] {found.text[:200]}")
    figures = {"some_passage_right": right, "context_names_subject": named}
    figures["context_or_text_names_subject"] = named_anywhere
    print(json.dumps({name: round(mean(flags), 3) for name, flags in figures.items()}))


if __name__ == "__main__":
    main()
