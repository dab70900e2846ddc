"""Fits the chess evaluation's weights to the scores from chess_positions.py, and writes them where it reads them.

Usage: uv run --with numpy --with scipy python scripts/chess_weights.py positions.txt
"""

import sys
from array import array
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array
from scipy.special import expit

from kibitz.computer.chess.evaluation import NEURONS, ONE, STAGES, material, stage
from kibitz.computer.chess.features import FEATURES, Features
from kibitz.games.chess import Position

WEIGHTS = Path(__file__).parents[1] / "src/kibitz/computer/chess/weights.bin"
EPOCHS = 24
BATCH = 4096
RATE = 0.002
DECAY = 0.3
TWINNING = 0.7  # how hard each neuron is pulled to mirror another, which sees the board from the other side
OUTLIER = 0.12  # a larger error is probably a tactic, which is for the search to find
SCALE = 250  # errors are measured in expit(score / SCALE), so that they matter most where the game is close


def read_batches(path):
    """One batch to test on, from the end of the file, and many to learn from."""
    lines = Path(path).read_text().splitlines()
    held_out, lines = lines[-10 * BATCH :], lines[: -10 * BATCH]
    np.random.default_rng(0).shuffle(lines)
    return batch_of(held_out), [batch_of(lines[start : start + BATCH]) for start in range(0, len(lines), BATCH)]


def batch_of(lines):
    """The positions' features, stages, material and scores."""
    features, found, ends, facts = Features(), array("i"), array("i", [0]), []
    for line in lines:
        fen, score = line.split(";")
        board = Position.from_fen(fen)._board
        features.read(board)
        found.extend(features.found[: features.count])
        ends.append(len(found))
        facts.append((stage(board), material(board), int(score)))
    stages, materials, scores = np.array(facts, np.float32).T
    matrix = csr_array((np.ones(len(found), np.int8), found, ends), (len(lines), FEATURES))
    return matrix, np.eye(STAGES, dtype=np.float32)[stages.astype(int)], materials / SCALE, expit(scores / SCALE)


def error_and_gradient(weights, batch):
    matrix, stages, materials, goals = batch
    levels = (matrix @ weights[:FEATURES]).clip(0, 1)
    outputs = stages @ weights[FEATURES:]
    guesses = expit(materials + (levels**2 * outputs).sum(axis=1))
    slopes = ((guesses - goals).clip(-OUTLIER, OUTLIER) * guesses * (1 - guesses))[:, None]
    by_input = matrix.T @ (slopes * outputs * 2 * levels * (levels < 1))
    return np.mean((guesses - goals) ** 2), np.vstack([by_input, stages.T @ (slopes * levels**2)])


def fit(held_out, batches):
    """By Adam with weight decay, at a rate that falls to nothing."""
    rng = np.random.default_rng(0)
    weights = rng.normal(0.004, 0.02, (FEATURES + STAGES, NEURONS)).astype(np.float32)
    weights[FEATURES:] = np.repeat([0.5, -0.5], NEURONS // 2)
    inputs = weights[:FEATURES].reshape(2, FEATURES // 2, 2, NEURONS // 2)  # a view, by side and by twin
    mean, square = np.zeros_like(weights), np.zeros_like(weights)
    for epoch in range(EPOCHS):
        errors = []
        for number, index in enumerate(rng.permutation(len(batches))):
            error, gradient = error_and_gradient(weights, batches[index])
            errors.append(error)
            mean += 0.1 * (gradient - mean)
            square += 0.005 * (gradient**2 - square)
            rate = RATE * (1 - (epoch + number / len(batches)) / EPOCHS)
            weights -= rate * mean / (np.sqrt(square) + 1e-3)
            inputs += rate * (TWINNING * (inputs[::-1, :, ::-1] - inputs) - DECAY * inputs)
        print(
            f"epoch {epoch + 1}: error {np.mean(errors):.5f}, held out {error_and_gradient(weights, held_out)[0]:.5f}"
        )
    return weights


def main(path):
    weights = fit(*read_batches(path))
    whole = np.vstack([weights[:FEATURES] * ONE, weights[FEATURES:] * SCALE]).round()
    WEIGHTS.write_bytes(whole.astype("<i2").tobytes())


if __name__ == "__main__":
    main(*sys.argv[1:])
