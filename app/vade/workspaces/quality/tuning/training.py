"""The one step that needs the `train` extra. PyTorch is imported only when it runs."""

import os
import random
import shutil
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from vade.errors import VadeError
from vade.inference import machine
from vade.progress import Watch
from vade.workspaces.quality.tuning.examples import Example

WRONG_AT_ONCE = 3
_EPOCHS = 2
_QUESTIONS_A_STEP = 4
_LEARNING_RATE = 3e-5
_MOST_TOKENS = 256
_ANCHOR = 0.02
"""The cost of straying from the base model's logits, which the ranker's weights were fitted to."""


def require_extra() -> None:
    if find_spec("sentence_transformers") is None:
        raise VadeError(
            "Tuning needs PyTorch and sentence-transformers, which this copy of Vade lacks. "
            "Install the `train` extra from Vade's source folder, as docs/quality.md shows."
        )


def train(base: Path, examples: Sequence[Example], target: Path, watch: Watch) -> None:
    """Saves a checkpoint whose logits have the mean and the spread of the base model's."""
    os.environ.update(
        HF_HUB_OFFLINE="1", HF_HUB_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_PROGRESS_BARS="1"
    )
    watch.report("Loading PyTorch", 0, 0)
    import torch
    from sentence_transformers import CrossEncoder

    torch.manual_seed(0)
    torch.set_num_threads(machine.cores())
    model = CrossEncoder(str(base), device="cpu", local_files_only=True, max_length=_MOST_TOKENS)
    # Without dropout a logit that has not moved costs nothing.
    model.eval()
    model.model.base_model.embeddings.requires_grad_(False)
    lists = _lists(examples)
    before = _logits(model, lists, watch, "Scoring with the base model")
    learnt = [weights for weights in model.parameters() if weights.requires_grad]
    optimizer = torch.optim.AdamW(learnt, _LEARNING_RATE)
    order = [at for seed in range(_EPOCHS) for at in _shuffled(len(lists), seed)]
    for done, at in enumerate(order):
        watch.report("Training", done, len(order))
        logits = _scored(model, lists[at])
        loss = -logits.log_softmax(0)[0] + _ANCHOR * (logits - before[at]).square().mean()
        loss.backward()
        if (done + 1) % _QUESTIONS_A_STEP == 0:
            pace = min(10 * (done + 1) / len(order), 1 - done / len(order))
            optimizer.param_groups[0]["lr"] = _LEARNING_RATE * pace
            torch.nn.utils.clip_grad_norm_(learnt, 1)
            optimizer.step()
            optimizer.zero_grad()
    old, new = torch.cat(before), torch.cat(_logits(model, lists, watch, "Calibrating"))
    head = [layer for layer in model.modules() if isinstance(layer, torch.nn.Linear)][-1]
    with torch.no_grad():
        scale = old.std() / new.std()
        head.weight.mul_(scale)
        head.bias.copy_((head.bias - new.mean()) * scale + old.mean())
    # The base's own tokenizer, since ours would keep the shorter length used for training.
    shutil.copytree(base, target, ignore=shutil.ignore_patterns("*.safetensors", "*.bin", ".*"))
    model.model.save_pretrained(target)


def _lists(examples: Sequence[Example]) -> list[list[tuple[str, str]]]:
    """A question with a right passage, and then with wrong ones."""
    lists = []
    for example in examples:
        for number, right in enumerate(example.right):
            turn = number * WRONG_AT_ONCE % len(example.wrong)
            wrong = (*example.wrong[turn:], *example.wrong[:turn])[:WRONG_AT_ONCE]
            lists.append([(example.question, text) for text in (right, *wrong)])
    return lists


def _shuffled(count: int, seed: int) -> list[int]:
    return random.Random(seed).sample(range(count), count)


def _logits(
    model: Any, lists: Sequence[list[tuple[str, str]]], watch: Watch, stage: str
) -> list[Any]:
    import torch

    logits = []
    with torch.no_grad():
        for done, pairs in enumerate(lists):
            watch.report(stage, done, len(lists))
            logits.append(_scored(model, pairs))
    return logits


def _scored(model: Any, pairs: list[tuple[str, str]]) -> Any:
    return model(model.preprocess(pairs))["scores"].flatten()
