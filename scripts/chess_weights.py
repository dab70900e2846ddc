"""Fits the chess network to the scores from chess_positions.py, and writes its weights where it reads them.

Usage: uv run --with numba python scripts/chess_weights.py POSITIONS...
"""

import sys
from array import array
from pathlib import Path

import numpy as np
from numba import njit
from numba.cpython.unsafe.numbers import trailing_zeros

from kibitz.computer.chess.evaluation import (
    FEATURES,
    MOST_OUTPUT,
    NEURONS,
    ONE,
    POINTS_AN_OUTPUT,
    STAGES,
    material,
    stage,
)
from kibitz.computer.chess.features import KING_SET, SETS, SQUARE_SETS, Features
from kibitz.games.chess import Position

WEIGHTS = Path(__file__).parents[1] / "src/kibitz/computer/chess/weights.bin"
EPOCHS = 6
BATCH = 4096
HELD_OUT = 100_000
RATE = 0.002
DECAY = 0.02
OUTLIER = 0.1  # a larger error is probably a tactic, which is for the search to find
SCALE = MOST_OUTPUT * POINTS_AN_OUTPUT  # errors are measured in sigmoid(score / SCALE), to matter most in close games

TURN, STAGE, MATERIAL, SCORE = range(2 * SETS, 2 * SETS + 4)  # what follows a position's sets in its example


def read_examples(paths):
    features, words = Features(), array("q")
    for path in paths:
        with Path(path).open() as lines:
            for line in lines:
                fen, score = line.split(";")
                board = Position.from_fen(fen)._board
                features.read(board)
                words.frombytes(bytes(features.sets))
                words.extend((board.turn, stage(board), material(board), int(score)))
    return np.frombuffer(words, np.int64).reshape(-1, SCORE + 1)


@njit
def features_seen(example, side, found):
    """Lists them in `found`, as the network's view from that side numbers them, and says how many there are."""
    turning = side * 56 + (0 if trailing_zeros(example[side * SETS + KING_SET]) & 4 else 7)
    count = 0
    for index in range(2 * SETS):
        facts, first = example[index], (index + side * SETS) % (2 * SETS) * 64
        while facts:
            found[count] = first + (trailing_zeros(facts) ^ (turning if index % SETS < SQUARE_SETS else 0))
            facts &= facts - 1
            count += 1
    return count


@njit(fastmath=True)
def add_gradient(weights, examples, gradient):
    """Returns the mean squared error."""
    found, counts = np.zeros((2, FEATURES), np.uint32), np.zeros(2, np.int64)
    levels, slopes, errors = np.zeros((2, NEURONS), np.float32), np.zeros(NEURONS, np.float32), 0.0
    for example in examples:
        first_output, score = FEATURES + 2 * example[STAGE], np.float32(example[MATERIAL] / SCALE)
        for view in range(2):
            level, output = levels[view], weights[first_output + view]
            counts[view] = features_seen(example, example[TURN] ^ view, found[view])
            level[:] = 0
            for feature in found[view, : counts[view]]:
                for neuron in range(NEURONS):
                    level[neuron] += weights[feature, neuron]
            for neuron in range(NEURONS):
                level[neuron] = min(max(level[neuron], np.float32(0)), np.float32(1))
                score += level[neuron] * level[neuron] * output[neuron]
        guess = 1 / (1 + np.exp(-score))
        error = guess - 1 / (1 + np.exp(-example[SCORE] / SCALE))
        errors += error * error
        slope = np.float32(min(max(error, -OUTLIER), OUTLIER) * guess * (1 - guess))
        for view in range(2):
            level, output, by_output = levels[view], weights[first_output + view], gradient[first_output + view]
            for neuron in range(NEURONS):
                by_output[neuron] += slope * level[neuron] * level[neuron]
                slopes[neuron] = np.float32(2) * slope * level[neuron] * output[neuron] * np.float32(level[neuron] < 1)
            for feature in found[view, : counts[view]]:
                for neuron in range(NEURONS):
                    gradient[feature, neuron] += slopes[neuron]
    return errors / len(examples)


@njit(fastmath=True, error_model="numpy")
def step(weights, gradient, mean, square, rate):
    """By Adam with weight decay, within the range that 16-bit sums allow. It leaves the gradient empty."""
    for index in range(len(weights)):
        mean[index] += np.float32(0.1) * (gradient[index] - mean[index])
        square[index] += np.float32(0.005) * (gradient[index] * gradient[index] - square[index])
        change = mean[index] / (np.sqrt(square[index]) + np.float32(1e-3)) + np.float32(DECAY) * weights[index]
        weights[index] = min(max(weights[index] - rate * change, np.float32(-1)), np.float32(1))
        gradient[index] = 0


def fit(examples):
    """At a rate that falls to nothing."""
    rng, held_out, examples = np.random.default_rng(0), examples[-HELD_OUT:], examples[:-HELD_OUT]
    weights = rng.normal(0.003, 0.02, (FEATURES + 2 * STAGES, NEURONS)).astype(np.float32)
    weights[FEATURES:] = np.tile(rng.choice([-0.1, 0.1], NEURONS) * [[1], [-1]], (STAGES, 1))
    gradient, mean, square = (np.zeros_like(weights) for _ in range(3))
    for epoch in range(EPOCHS):
        batches, errors = np.array_split(rng.permutation(len(examples)), len(examples) // BATCH), []
        for number, batch in enumerate(batches):
            errors.append(add_gradient(weights, examples[batch], gradient))
            rate = RATE * (1 - (epoch + number / len(batches)) / EPOCHS)
            step(weights.ravel(), gradient.ravel(), mean.ravel(), square.ravel(), np.float32(rate))
        unseen_error = add_gradient(weights, held_out, np.zeros_like(weights))
        print(f"epoch {epoch + 1}: error {np.mean(errors):.5f}, held out {unseen_error:.5f}", flush=True)
    return weights


def main(*paths):
    weights = fit(read_examples(paths))
    whole = np.vstack([weights[:FEATURES] * ONE, weights[FEATURES:] * MOST_OUTPUT]).round()
    WEIGHTS.write_bytes(whole.astype("<i2").tobytes())


if __name__ == "__main__":
    main(*sys.argv[1:])
