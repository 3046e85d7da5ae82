"""Time kmr against the NumPy peer and against one Cholesky inverse, on the same BLAS and threads.

    /usr/bin/python3 tests/benchmarks/benchmark.py [yeast] [6000] [20000] [predict]

Every time is a whole process, from input files to all outputs. Use a machine that is otherwise idle.
"""
import os
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

import h5py
import numpy as np
import pandas as pd
from scipy.linalg import lapack
from threadpoolctl import threadpool_info

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ROOT / "build/kmr"
PLAIN = "methods={kmr: {ridge: 0.3}}"
TUNED = "methods={kmr: {ridge: [0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 1, 2, 5]}}"


@dataclass(order=True)
class Cost:
    seconds: float
    peak_bytes: float


def measure(*command: object, repeats: int = 1) -> Cost:
    """The median of some runs."""
    costs = []
    for _ in range(repeats):
        start = time.perf_counter()
        process = subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            raise SystemExit(f"failed: {command}")
        costs.append(Cost(time.perf_counter() - start, usage.ru_maxrss * 1024))
    return sorted(costs)[repeats // 2]


def inverse_seconds(size: int) -> float:
    matrix = np.full((size, size), 0.1, order="F")
    np.fill_diagonal(matrix, 1)
    start = time.perf_counter()
    factor, _ = lapack.dpotrf(matrix, lower=True, overwrite_a=True, clean=False)
    lapack.dpotri(factor, lower=True, overwrite_c=True)
    return time.perf_counter() - start


def yardstick(size: int) -> float:
    """In a process of its own, whose memory then counts towards no later peak."""
    times = [float(subprocess.check_output([sys.executable, __file__, "inverse", str(size)]))
             for _ in range(3 if size < 10_000 else 1)]
    return float(np.median(times))


def show(work: str, cost: Cost, inverse: float, peer: Optional[Cost] = None) -> None:
    ratio = f"{peer.seconds:.2f} s | {peer.seconds / cost.seconds:.1f}" if peer else "- | -"
    print(f"| {work} | {cost.seconds:.2f} s | {ratio} | {inverse:.3f} s | {cost.seconds / inverse:.1f} "
          f"| {cost.peak_bytes / 1e9:.2f} GB |", flush=True)


def run(config: Path, out: Path, methods: str, command: str = "run", repeats: int = 1) -> Cost:
    return measure(PROGRAM, command, config, "--quiet", "--out", out, "--set", methods, "--set", "source_sets=all",
                   repeats=repeats)


def run_peer(kind: str, data: Path, out: Path, repeats: int = 1) -> Cost:
    """On the folds of kmr's results in `out`, with which its figures must agree."""
    with h5py.File(out / "results.h5") as results:
        folds = np.zeros(len(results["genes"]), int)
        for name, split in results["splits"].items():
            folds[split["test"][:]] = int(name)
    np.save(out / "folds.npy", folds)
    cost = measure(sys.executable, Path(__file__).with_name("peer.py"), kind, data, out, repeats=repeats)
    ours, theirs = (pd.read_csv(out / name, sep="\t", index_col="block")[["auc", "aupr"]]
                    for name in ("summary.tsv", "peer.tsv"))
    if not (ours - theirs).abs().to_numpy().max() < 1e-3:
        raise SystemExit(f"kmr and the peer disagree:\n{ours}\n{theirs}")
    return cost


def simulate(folder: Path, genes: int, outsiders: int = 0) -> Path:
    measure(PROGRAM, "simulate", "--genes", genes, "--outsiders", outsiders, "--seed", 1, "--quiet", "--out", folder)
    return folder / "config.yaml"


def yeast(work: Path) -> None:
    config = ROOT / "configs/yeast-metabolic.yaml"
    fetched = subprocess.check_output([PROGRAM, "fetch", "--quiet", config], text=True)
    data = Path(fetched.splitlines()[0].split("\t")[1])
    cost = run(config, work, PLAIN, repeats=9)
    show("525 genes (yeast)", cost, yardstick(525), run_peer("yeast", data.parent, work, repeats=5))


def genome(work: Path) -> None:
    config = simulate(work / "data", 6000)
    # In turns, so that both meet the same load on a shared machine.
    turns = [(run(config, work, PLAIN), yardstick(6000)) for _ in range(3)]
    cost, inverse = sorted(cost for cost, _ in turns)[1], sorted(seconds for _, seconds in turns)[1]
    peer = run_peer("simulated", config.parent, work)
    show("6,000 genes", cost, inverse, peer)
    show("6,000, ten ridges tuned", run(config, work, TUNED), inverse, peer)
    show("6,000, stack", run(config, work, "methods={stack: {}}"), inverse, peer)


def large_genome(work: Path) -> None:
    show("20,000 genes", run(simulate(work / "data", 20_000), work, PLAIN), yardstick(20_000))


def predict(work: Path) -> None:
    cost = run(simulate(work / "data", 6000, 50_000), work, PLAIN, "predict")
    show("predict, 6,000 known and 50,000 candidates", cost, yardstick(6000))


def main(names: list[str]) -> None:
    cases = {"yeast": yeast, "6000": genome, "20000": large_genome, "predict": predict}
    if set(names) - set(cases):
        raise SystemExit(__doc__)
    blas = next(pool for pool in threadpool_info() if pool["user_api"] == "blas")
    processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text()) or ["unknown processor"]
    print(f"{processor[0]}, {blas['num_threads']} threads, OpenBLAS {blas['version']} ({blas['architecture']})\n")
    print("| work | kmr | peer | times faster | one inverse | inverses | kmr's peak |\n|---|---|---|---|---|---|---|")
    for name in names or cases:
        with tempfile.TemporaryDirectory() as work:
            cases[name](Path(work))


if __name__ == "__main__":
    if sys.argv[1:2] == ["inverse"]:
        print(inverse_seconds(int(sys.argv[2])))
    else:
        main(sys.argv[1:])
