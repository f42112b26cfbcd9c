"""Trains the network that reads a cell, and writes its weights. README.md says what it needs."""

import argparse
from itertools import pairwise
from multiprocessing import Pool
from pathlib import Path

import cv2
import numpy as np
import torch
from cells import CLASSES, TILE, example
from glyphs import Glyphs
from numpy.typing import NDArray
from torch import nn

SEED = 1
BATCH, CHUNKS = 128, 2
# Examples are kept as bytes, with this many to the unit.
STEPS_OF_INK = 80


def examples(
    fonts: Path, mnist: Path, chunk: int, count: int
) -> tuple[NDArray[np.int8], list[int]]:
    cv2.setNumThreads(1)
    glyphs, random = Glyphs(fonts, mnist), np.random.default_rng([SEED, chunk])
    tiles, labels = np.zeros((count, 1, TILE, TILE), np.int8), []
    for tile in tiles:
        ink, label = example(glyphs, random)
        tile[0] = np.rint(ink * STEPS_OF_INK)
        labels.append(label)
    return tiles, labels


def network() -> nn.Sequential:
    """The layers of `src/network.rs`."""

    def layer(inputs: int, outputs: int, size: int, stride: int, padding: int) -> list[nn.Module]:
        convolution = nn.Conv2d(inputs, outputs, size, stride, padding, bias=False)
        return [convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]

    return nn.Sequential(
        *layer(1, 16, 5, 2, 2),
        *layer(16, 24, 3, 1, 1),
        nn.MaxPool2d(2),
        *layer(24, 40, 3, 1, 1),
        nn.MaxPool2d(2),
        *layer(40, 64, 3, 1, 0),
        *layer(64, 56, 2, 1, 0),
        nn.Conv2d(56, CLASSES, 1),
        nn.Flatten(),
    )


def train(tiles: torch.Tensor, labels: torch.Tensor, epochs: int) -> nn.Sequential:
    model, steps = network(), len(tiles) // BATCH
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, epochs * steps, pct_start=0.1)
    for epoch in range(epochs):
        wrong = 0
        for batch in torch.randperm(len(tiles))[: steps * BATCH].view(steps, BATCH):
            inks = (tiles[batch] / STEPS_OF_INK).to(memory_format=torch.channels_last)
            scores = model(inks)
            optimiser.zero_grad()
            nn.functional.cross_entropy(scores, labels[batch]).backward()
            optimiser.step()
            schedule.step()
            wrong += int((scores.argmax(1) != labels[batch]).sum())
        print(f"epoch {epoch + 1}: {wrong / len(tiles):.2%} wrong", flush=True)
    return model.eval()


def packed(model: nn.Sequential) -> bytes:
    """For each layer: each output's scale and its bias as floats, and then the weights as bytes."""
    parts = []
    for layer, after in pairwise(model):
        if isinstance(layer, nn.Conv2d):
            whole = (
                nn.utils.fuse_conv_bn_eval(layer, after)
                if isinstance(after, nn.BatchNorm2d)
                else layer
            )
            assert whole.bias is not None
            # By row, column, input and output.
            weights = whole.weight.detach().numpy().transpose(2, 3, 1, 0)
            scales = np.abs(weights).max(axis=(0, 1, 2)) / 127
            parts += [scales.astype("<f4"), whole.bias.detach().numpy().astype("<f4")]
            parts.append(np.rint(weights / scales).astype(np.int8))
    return b"".join(part.tobytes() for part in parts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mnist", type=Path, required=True, help="the folder of MNIST's files")
    parser.add_argument("--fonts", type=Path, default=Path("/usr/share/fonts"))
    parser.add_argument("--examples", type=int, default=400_000)
    parser.add_argument("--epochs", type=int, default=5)
    parser.add_argument(
        "--output", type=Path, default=Path(__file__).parents[1] / "src/weights.bin"
    )
    args = parser.parse_args()
    jobs = [(args.fonts, args.mnist, chunk, args.examples // CHUNKS) for chunk in range(CHUNKS)]
    with Pool(CHUNKS) as pool:
        chunks = pool.starmap(examples, jobs)
    tiles = torch.from_numpy(np.concatenate([tiles for tiles, _ in chunks]))
    labels = torch.tensor([label for _, labels in chunks for label in labels])
    torch.manual_seed(SEED)
    # The order of a sum, and so the result, would depend on the number of threads.
    torch.set_num_threads(1)
    args.output.write_bytes(packed(train(tiles, labels, args.epochs)))


if __name__ == "__main__":
    main()
