"""An encoder's tokenizer, with tokenizers 1.0 or with the 0.23 that the `train` extra brings."""

from collections.abc import Callable, Sequence
from typing import Any

import tokenizers


def tokenizer(definition: str, most_tokens: int) -> Callable[[Sequence[str]], Any]:
    """Gives the `ids` and `type_ids` of one text or a pair. A "[SEP]" in a text stays text.

    It never pads, whatever the definition says: with no mask, the padding would be read as text.
    """
    made: Any = tokenizers.Tokenizer.from_str(definition)
    if tokenizers.__version__.startswith("0."):
        made.no_padding()
        made.enable_truncation(most_tokens)
        made.encode_special_tokens = True
        return lambda texts: made.encode(*texts)
    made.padding = None
    made.truncation = tokenizers.Truncation(max_length=most_tokens)
    compiled = made.compile()
    return lambda texts: compiled.encode(
        texts[0] if len(texts) == 1 else texts, encode_special_tokens=True
    )
