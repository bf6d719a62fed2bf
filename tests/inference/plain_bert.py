"""BERT in plain NumPy and full precision, to hold the converted graphs against."""

import math

import numpy as np


def plain_bert(folder, weights, *texts):
    vocabulary = (folder / "vocab.txt").read_text().split()
    tokens = [("[CLS]", 0)]
    for side, text in enumerate(texts):
        tokens += [(word, side) for word in [*text.split(), "[SEP]"]]

    def linear(x, name):
        return x @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def norm(x, name):
        x = (x - x.mean(-1, keepdims=True)) / x.std(-1, keepdims=True)
        return x * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    x = weights["embeddings.word_embeddings.weight"][[vocabulary.index(w) for w, _ in tokens]]
    x = x + weights["embeddings.position_embeddings.weight"][: len(tokens)]
    x = x + weights["embeddings.token_type_embeddings.weight"][[side for _, side in tokens]]
    x = norm(x, "embeddings")
    for layer in "encoder.layer.0", "encoder.layer.1":
        q, k, v = (
            linear(x, f"{layer}.attention.self.{part}").reshape(len(x), 4, -1).swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        odds = np.exp(q @ k.swapaxes(1, 2) / math.sqrt(q.shape[-1]))
        mixed = (odds / odds.sum(-1, keepdims=True) @ v).swapaxes(0, 1).reshape(x.shape)
        x = norm(x + linear(mixed, f"{layer}.attention.output.dense"), f"{layer}.attention.output")
        wide = linear(x, f"{layer}.intermediate.dense")
        wide = wide * (1 + np.vectorize(math.erf)(wide / math.sqrt(2))) / 2
        x = norm(x + linear(wide, f"{layer}.output.dense"), f"{layer}.output")
    if "classifier.weight" in weights:
        return linear(np.tanh(linear(x[0], "pooler.dense")), "classifier")[0]
    return x


def cosine(unit, other):
    return unit @ other / np.linalg.norm(other)
