"""One language's way of reading, so that a question and its source are each read in their own."""

import re
from dataclasses import dataclass

from vade.clinical.context import Context
from vade.clinical.lists import wording
from vade.clinical.population.population import Population
from vade.clinical.quantities.routes import routes
from vade.clinical.reading import Reading, read
from vade.clinical.sentences import sentences
from vade.clinical.terms import terms
from vade.clinical.vocabulary.word_for_word import in_english


@dataclass(frozen=True)
class Tongue:
    language: str

    def read(self, text: str, *heads: str) -> Reading:
        """Of a source."""
        return read(text, Context(heads=tuple(filter(None, heads)), language=self.language))

    def whom(self, text: str, head: str = "") -> Population:
        return self.read(text, head).population

    def sentences(self, text: str) -> list[tuple[int, int]]:
        return sentences(text, Context(language=self.language))

    def routes(self, text: str) -> set[str]:
        return routes(text, self.language)

    def wording(self, *keys: str) -> re.Pattern[str]:
        return wording(*keys, language=self.language)

    def meanings(self, text: str) -> set[str]:
        """Its terms in English, to set beside those of a text in another language."""
        return set(terms(in_english(text, self.language)))
