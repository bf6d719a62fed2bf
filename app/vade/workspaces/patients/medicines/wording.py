"""The wording of medicine_review.toml, in the language of the source that is read."""

import re
from dataclasses import dataclass

from vade.topics.cues import Cues


@dataclass(frozen=True)
class Said(Cues):
    def __call__(self, *keys: str) -> re.Pattern[str]:
        return self.wording("medicine_review", *keys)
