"""kmr run against NumPy, scikit-learn and h5py."""
import random

import h5py
import numpy as np
import pytest
from scipy.linalg import expm
from sklearn.metrics import average_precision_score, roc_auc_score

from support import (ROOT, adjacency, one, read_edges, read_table, read_tsv, stored, stored_edges, summary, write_rows,
                     write_table)


def held_out(out, method, split):
    """Labels and scores by block."""
    train, test = (stored(out, f"splits/{split}/{side}") for side in ("train", "test"))
    truth, upper = adjacency(out) > 0, np.triu_indices(len(test), 1)
    cross = truth[np.ix_(test, train)].ravel(), stored(out, f"scores/{method}/all/{split}/test_train").ravel()
    within = truth[np.ix_(test, test)][upper], stored(out, f"scores/{method}/all/{split}/test_test")[upper]
    return {"test_train": cross, "test_test": within, "pooled": [np.concatenate(x) for x in zip(cross, within)]}


def test_scores_read_the_right_way_round_and_metrics_equal_scikit_learns(experiment):
    out = experiment(methods={"kmr": {"ridge": 0.3}, "degree": {}}, save=["scores"])
    with h5py.File(out / "results.h5") as file:
        block = file["scores/kmr/all/0/test_train"]
        assert block.shape == (24, 96)
        assert (block.attrs["rows"], block.attrs["columns"]) == ("/splits/0/test", "/splits/0/train")
        assert file.attrs["format_version"] == 1 and file.attrs["command"] == "run"
    rows = stored(out, "metrics")
    assert len(rows) == 30
    for row in rows:
        labels, scores = held_out(out, row["method"], row["split"])[row["block"]]
        assert row["auc"] == pytest.approx(roc_auc_score(labels, scores), abs=1e-12)
        assert row["aupr"] == pytest.approx(average_precision_score(labels, scores), abs=1e-12)
        assert (row["pairs"], row["edges"]) == (len(labels), labels.sum())
    aucs = [row["auc"] for row in rows if row["method"] == "kmr" and row["block"] == "pooled"]
    assert summary(out, "auc", method="kmr", block="pooled") == pytest.approx(np.mean(aucs))
    assert summary(out, "auc_sd", method="kmr", block="pooled") == pytest.approx(np.std(aucs, ddof=1))


def test_precision_at_k_and_per_gene_auc(experiment):
    out = experiment(save=["scores"], validation={"precision_at": 40})
    row = one(stored(out, "metrics"), split=0, block="test_train")
    labels, scores = held_out(out, "kmr", 0)["test_train"]
    assert row["precision_at_k"] == labels[np.argsort(-scores)[:40]].mean()
    by_gene = [roc_auc_score(y, x) for y, x in zip(labels.reshape(24, 96), scores.reshape(24, 96)) if y.any()]
    assert row["gene_auc"] == pytest.approx(np.mean(by_gene))


@pytest.mark.parametrize("center", [False, True])
def test_scores_equal_the_formulas(experiment, simulated, tmp_path, center):
    weights = {"expression": 3, "phylogeny": 1}
    edges = [(*sorted(edge), 0.5 + i % 3)
             for i, edge in enumerate(sorted(read_edges(simulated / "network.tsv"), key=sorted))]
    out = experiment(network={"file": write_rows(tmp_path / "weighted.tsv", [("a", "b", "score"), *edges]),
                              "weighted": True, "score_column": "score"},
                     sources={name: {"file": str(simulated / f"{name}.tsv"), "weight": weight, "center": center}
                              for name, weight in weights.items()},
                     methods={"kmr": {"ridge": 0.2, "penalty": 0.05, "output": {"beta": 0.4}}}, save=["scores"])
    train, test = stored(out, "splits/1/train"), stored(out, "splits/1/test")
    k = 0
    for name, weight in weights.items():
        x = read_table(simulated / f"{name}.tsv")[1][:120]
        distances = np.linalg.norm(x[:, None] - x, axis=2)
        k = k + weight / 4 * np.exp(-distances ** 2 / (2 * (np.median(distances[distances > 0]) / 2) ** 2))
    if center:
        means = k[:, train].mean(axis=1)
        k = k - means - means[:, None] + means[train].mean()
    a = adjacency(out)[np.ix_(train, train)]
    g = expm(-0.4 * (np.diag(a.sum(axis=0)) - a))
    g /= np.sqrt(np.outer(np.diag(g), np.diag(g)))
    r = np.linalg.inv(k[np.ix_(train, train)] + 0.2 * np.eye(len(train)))
    w = k[np.ix_(test, train)] @ r
    assert stored(out, "scores/kmr/all/1/test_train") == pytest.approx(w @ (g - 0.05 * r), abs=1e-10)
    assert stored(out, "scores/kmr/all/1/test_test") == pytest.approx(w @ (g - 0.05 * r) @ w.T, abs=1e-10)


def test_a_ready_kernel_equals_the_one_it_was_saved_from(experiment, tmp_path):
    built = experiment(save=["kernels"])
    genes = stored(built, "genes")
    matrix = write_table(tmp_path / "k.tsv", genes, stored(built, "kernels/combined"), genes)
    ready = experiment(sources={"k": {"file": matrix, "format": "kernel_matrix"}})
    assert summary(ready, "aupr", block="pooled") == pytest.approx(summary(built, "aupr", block="pooled"), abs=1e-9)


def test_an_edge_listed_in_both_directions_is_one_edge(experiment, simulated, tmp_path):
    edges = read_edges(simulated / "network.tsv")
    rows = [sorted(edge, reverse=flip) for edge in edges for flip in (False, True)] + [["G000001", "g000001"]]
    out = experiment(network=write_rows(tmp_path / "twice.tsv", rows))
    assert stored_edges(out) == edges and len(stored(out, "network/edges")) == len(edges)
    assert f"1 self-loops and {len(edges)} repeated edges" in experiment.last.stderr


def test_row_order_letter_case_and_threads_change_nothing(experiment, simulated, tmp_path):
    def shuffled(name):
        header, *rows = (simulated / name).read_text().lower().splitlines()
        random.Random(0).shuffle(rows)
        return write_rows(tmp_path / name, [[line] for line in (header, *rows)])

    keys = {"methods": {"kmr": {"ridge": [0.1, 1]}, "stack": {}}, "save": ["scores"]}
    plain = experiment("run", "--threads", 2, **keys)
    other = experiment("run", "--threads", 1, network=shuffled("network.tsv"), **keys,
                       sources={name: shuffled(f"{name}.tsv") for name in ("expression", "phylogeny", "localization")})
    assert list(stored(plain, "splits/3/test")) == list(stored(other, "splits/3/test"))
    for method in keys["methods"]:
        path = f"scores/{method}/all/3/test_train"
        assert stored(other, path) == pytest.approx(stored(plain, path), abs=1e-10)


def scores_by_threads(experiment, folder, methods):
    """With one thread and with two, from a source so coarse that most scores tie."""
    ids, values = read_table(folder / "localization.tsv")
    keys = {"network": str(folder / "network.tsv"), "methods": methods, "validation": {"folds": 3}, "save": ["scores"],
            "sources": {"coarse": write_table(folder / "coarse.tsv", ids, values[:, :3])}}
    outs = [experiment("run", "--threads", threads, **keys) for threads in (1, 2)]
    return [np.concatenate([stored(out, f"scores/{method}/all/{split}/{block}").ravel() for method in methods
                            for split in range(3) for block in ("test_train", "test_test")]) for out in outs]


def test_threads_change_no_bit_of_a_small_study(kmr, experiment, tmp_path):
    kmr("simulate", "--genes", 300, "--out", tmp_path / "small")
    methods = {"kmr": {}, "tuned": {"method": "kmr", "ridge": [0.01, 0.1, 1]}}
    assert np.array_equal(*scores_by_threads(experiment, tmp_path / "small", methods))


def test_threads_barely_move_the_scores_of_a_large_study(kmr, experiment, tmp_path):
    kmr("simulate", "--genes", 1100, "--out", tmp_path / "large")
    serial, threaded = scores_by_threads(experiment, tmp_path / "large", {"kmr": {"ridge": 0.3}, "stack": {}})
    assert np.abs(serial - threaded).max() < 1e-10


def test_tuning_stores_every_candidate_and_uses_the_best(experiment):
    ridges = [1000, 0.1]
    out = experiment(methods={"tuned": {"method": "kmr", "ridge": ridges},
                              **{f"r{ridge}": {"method": "kmr", "ridge": ridge} for ridge in ridges}})
    for split in range(5):
        rows = [row for row in stored(out, "tuning") if row["split"] == split]
        best = one(rows, chosen=1)
        assert len(rows) == 2 and best["score"] == max(row["score"] for row in rows)
        metrics = [one(stored(out, "metrics"), method=method, split=split, block="pooled")["auc"]
                   for method in ("tuned", "r" + best["settings"].split(": ")[1])]
        assert metrics[0] == metrics[1]


def test_a_sources_width_is_tuned_too(experiment, simulated):
    out = experiment(sources={"x": {"file": str(simulated / "expression.tsv"), "sigma": [0.01, 10]}})
    assert {row["settings"] for row in stored(out, "tuning") if row["chosen"]} == {"sources.x.sigma: 10"}


def test_the_sweep_gives_both_shares(experiment):
    out = experiment(validation={"test_share": [0.1, 0.5, 0.9], "repeats": 2})
    rows = [row for row in read_tsv(out / "summary.tsv") if row["block"] == "test_train"]
    assert [(row["test_share"], row["splits"]) for row in rows] == [("0.1", "2"), ("0.5", "2"), ("0.9", "2")]
    assert [float(row["entries_hidden"]) for row in rows] == pytest.approx([0.19, 0.75, 0.99])
    assert float(rows[0]["auc"]) > float(rows[2]["auc"])
    assert (out / "figures/sweep.svg").is_file()


def test_a_fold_files_labels_count_in_natural_order(experiment, tmp_path):
    labels = ["fold10", "fold2", "fold1"]
    folds = write_rows(tmp_path / "folds.tsv",
                       [("gene", "fold")] + [(f"G{i + 1:06}", labels[i % 3]) for i in range(120)])
    out = experiment(validation={"fold_file": folds})
    assert [stored(out, f"splits/{split}/test")[0] for split in range(3)] == [2, 1, 0]


def test_families_stay_in_one_fold(experiment, tmp_path):
    rows = [(f"G{i + 1:06}", f"family{i // 4}") for i in range(100)] + [("G000001", "family1")]
    out = experiment(validation={"groups": write_rows(tmp_path / "groups.tsv", [("gene", "family"), *rows])})
    fold_of = {gene: split for split in range(5) for gene in stored(out, f"splits/{split}/test")}
    assert all(fold_of[i] == fold_of[i - i % 4] for i in range(100)) and fold_of[0] == fold_of[4]


def test_source_sets_in_all_their_forms(experiment):
    out = experiment(source_sets=["all", "each", "leave_one_out", {"two": ["expression", "phylogeny"]}])
    aucs = {row["sources"]: row["auc"] for row in read_tsv(out / "summary.tsv") if row["block"] == "pooled"}
    assert list(aucs) == ["all", "expression", "phylogeny", "localization", "without_expression", "without_phylogeny",
                          "without_localization", "two"]
    assert aucs["two"] == aucs["without_localization"] and len(set(aucs.values())) == 7


def test_a_block_that_cannot_be_scored_is_na_with_a_reason(experiment):
    row = one(read_tsv(experiment(methods={"svm": {}}) / "summary.tsv"), block="test_test")
    assert row["auc"] == "NA" and "cannot score" in row["note"]


def test_intervals_and_paired_differences(experiment):
    out = experiment(methods={"degree": {}, "kmr": {"ridge": 0.3}, "em": {"ridge": 0.3}})
    row = one(stored(out, "summary"), method="kmr", block="test_train")
    assert 0.5 < row["auc_low"] < row["auc"] < row["auc_high"] < 1
    differences = stored(out, "differences")
    assert one(differences, method="kmr", versus="degree", block="test_train", metric="auc")["low"] > 0
    same = one(differences, method="em", versus="kmr", block="test_train", metric="auc")
    assert (same["low"], same["difference"], same["high"]) == (0, 0, 0)


def test_learned_weights_drop_noise(experiment, simulated, tmp_path):
    ids, values = read_table(simulated / "expression.tsv")
    noise = write_table(tmp_path / "noise.tsv", ids, np.random.default_rng(0).normal(size=values.shape))
    out = experiment(sources={"signal": str(simulated / "expression.tsv"), "noise": noise},
                     methods={"kmr": {"combine": "learn"}})
    weights = [row["weight"] for row in stored(out, "weights") if row["source"] == "noise"]
    assert len(weights) == 5 and 0 <= min(weights) and max(weights) < 0.15


def test_the_demo_says_that_it_is_simulated(kmr, tmp_path):
    done = kmr("run", ROOT / "datasets/demo/config.yaml", cwd=tmp_path)
    out = tmp_path / "results/runs/demo/run"
    assert "simulated" in done.stdout.lower() and "simulated" in (out / "report.html").read_text().lower()
    assert all("simulated" in row["note"] for row in read_tsv(out / "summary.tsv"))
    assert list(read_tsv(out / "summary.tsv")[0])[:9] == \
        "method sources test_share block auc auc_sd aupr aupr_sd splits".split()


def test_the_report_is_made_from_the_results_file_alone(kmr, experiment, tmp_path):
    out = experiment()
    kmr("report", out / "results.h5", "--out", tmp_path / "again")
    assert (tmp_path / "again/report.html").read_text() == (out / "report.html").read_text()


def test_columns_are_standardized_over_the_networks_genes(experiment, simulated):
    source = {"file": str(simulated / "expression.tsv"), "standardize": "columns", "kernel": "linear",
              "normalize": False}
    x = read_table(simulated / "expression.tsv")[1][:120]
    x = (x - x.mean(axis=0)) / x.std(axis=0)
    assert stored(experiment(sources={"x": source}, save=["kernels"]), "kernels/combined") == pytest.approx(x @ x.T)
