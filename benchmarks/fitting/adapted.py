"""A BERT checkpoint in PyTorch, frozen but for a low-rank delta on each linear layer (LoRA)."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from typing import TypeVar

import numpy as np
import torch
from safetensors.numpy import load_file, save_file
from torch import Tensor
from torch.nn import functional

from vade.inference import machine
from vade.inference.checkpoint import Checkpoint
from vade.inference.encoders.bert_graph import first_position, plain_name, scoring_layers
from vade.inference.encoders.tokenizer import tokenizer

T = TypeVar("T")
RANK = 16
MOST_TOKENS = 256
Gradients = Sequence[Tensor | None]


class Adapted:
    """Texts that run together are laid end to end, so that none is padded."""

    def __init__(self, folder: Path, scores: bool, kept: int = 0) -> None:
        """The lowest `kept` layers get no delta."""
        torch.manual_seed(0)
        checkpoint = Checkpoint(folder)
        self._config, self._scores = checkpoint.config, scores
        self._first_position = first_position(checkpoint)
        self._tokenize = tokenizer((folder / "tokenizer.json").read_text("utf-8"), MOST_TOKENS)
        self._frozen = {
            plain_name(name): torch.from_numpy(checkpoint.tensor(name))
            for name in checkpoint.shapes
        }
        self.delta: dict[str, Tensor] = {}
        for name, weight in self._frozen.items():
            layer = name.removesuffix(".weight")
            if weight.ndim != 2 or layer.startswith("embeddings"):
                continue
            self._frozen[name] = weight.T.contiguous()
            learns = layer.startswith("encoder") and int(layer.split(".")[2]) >= kept
            if learns or (scores and layer.startswith("pooler")):
                outputs, inputs = weight.shape
                self.delta[f"{layer}.down"] = (2 * torch.rand(RANK, inputs) - 1) / inputs**0.5
                self.delta[f"{layer}.up"] = torch.zeros(outputs, RANK)
                self.delta[f"{layer}.bias"] = torch.zeros(outputs)
        for tensor in self.delta.values():
            tensor.requires_grad_()

    def __call__(self, inputs: Sequence[tuple[str, ...]]) -> Tensor:
        """The logit of each pair, or the unit vector of each text."""
        tokens, frozen = [self._tokenize(texts) for texts in inputs], self._frozen
        lengths = [len(text.ids) for text in tokens]
        rows = {
            "word": [id for text in tokens for id in text.ids],
            "token_type": [id for text in tokens for id in text.type_ids],
            "position": [self._first_position + at for length in lengths for at in range(length)],
        }
        hidden = sum(frozen[f"embeddings.{name}_embeddings.weight"][rows[name]] for name in rows)
        hidden, layers = self._normalized(hidden, "embeddings"), self._config["num_hidden_layers"]
        for layer in range(layers):
            first_only = self._scores and layer == layers - 1
            hidden = self._layer(hidden, lengths, f"encoder.layer.{layer}", first_only)
        if not self._scores:
            return functional.normalize(torch.stack([one.mean(0) for one in hidden.split(lengths)]))
        pooler, classifier = scoring_layers(self._config)
        return self._linear(self._linear(hidden, pooler).tanh(), classifier)[:, 0]

    def gradients(self, outputs: Sequence[Tensor], slopes: Sequence[Tensor]) -> Gradients:
        return torch.autograd.grad(outputs, list(self.delta.values()), slopes) if outputs else ()

    def train(
        self,
        lessons: Sequence[T],
        teach: Callable[[T, Random], tuple[float, Gradients]],
        rate: float,
        batch: int,
    ) -> None:
        """One step a batch, in the order given. `teach` gives a lesson's loss and gradients."""
        torch.set_num_threads(1)
        learnt = list(self.delta.values())
        optimizer = torch.optim.AdamW(learnt, rate, betas=(0.9, 0.98), fused=True)
        losses: list[float] = []
        with ThreadPoolExecutor(machine.cores()) as cores:
            for start in range(0, len(lessons), batch):
                numbers = range(start, min(start + batch, len(lessons)))
                for tensor in learnt:
                    tensor.grad = torch.zeros_like(tensor)
                for loss, gradients in cores.map(lambda n: teach(lessons[n], Random(n)), numbers):
                    losses.append(loss)
                    for tensor, gradient in zip(learnt, gradients, strict=False):
                        tensor.grad.add_(gradient, alpha=1 / batch)
                done = numbers.stop / len(lessons)
                optimizer.param_groups[0]["lr"] = rate * min(20 * done, 1.02 - done)
                torch.nn.utils.clip_grad_norm_(learnt, 2)
                optimizer.step()
                if len(losses) >= 1000:
                    print(f"{numbers.stop} of {len(lessons)}: {np.mean(losses):.3f}", flush=True)
                    losses.clear()

    def save(self, path: Path, base: str) -> None:
        arrays = {name: tensor.detach().half().numpy() for name, tensor in self.delta.items()}
        save_file(arrays, path, {"base": base})

    def load(self, path: Path) -> None:
        for name, array in load_file(path).items():
            self.delta[name].data = torch.from_numpy(array).float()

    def _layer(self, hidden: Tensor, lengths: list[int], name: str, first_only: bool) -> Tensor:
        def heads(source: Tensor, part: str, lengths: list[int]) -> Sequence[Tensor]:
            made = self._linear(source, f"{name}.attention.self.{part}")
            parted = made.view(1, len(made), self._config["num_attention_heads"], -1)
            return parted.transpose(1, 2).split(lengths, 2)

        kept = torch.stack([one[0] for one in hidden.split(lengths)]) if first_only else hidden
        texts = map(
            functional.scaled_dot_product_attention,
            heads(kept, "query", [1] * len(kept) if first_only else lengths),
            heads(hidden, "key", lengths),
            heads(hidden, "value", lengths),
        )
        mixed = torch.cat([text[0].transpose(0, 1).flatten(1) for text in texts])
        mixed = self._linear(mixed, f"{name}.attention.output.dense")
        hidden = self._normalized(mixed + kept, f"{name}.attention.output")
        wide = functional.gelu(self._linear(hidden, f"{name}.intermediate.dense"))
        narrow = self._linear(wide, f"{name}.output.dense")
        return self._normalized(narrow + hidden, f"{name}.output")

    def _linear(self, source: Tensor, name: str) -> Tensor:
        if f"{name}.up" not in self.delta:
            return torch.addmm(self._frozen[f"{name}.bias"], source, self._frozen[f"{name}.weight"])
        down, up, bias = (self.delta[f"{name}.{part}"] for part in ("down", "up", "bias"))
        added = functional.linear(source @ down.T, up, self._frozen[f"{name}.bias"] + bias)
        return added.addmm_(source, self._frozen[f"{name}.weight"])

    def _normalized(self, source: Tensor, name: str) -> Tensor:
        gain, offset = (self._frozen[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(
            source, gain.shape, gain, offset, self._config["layer_norm_eps"]
        )
