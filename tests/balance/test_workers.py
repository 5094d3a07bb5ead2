"""The figures are the same wherever the games are played, and however a run ends."""

import json
import os
import signal
import subprocess
import sys

import pytest
from distributed import LocalCluster

import delvekit
from tests.balance.sets import DUEL, duel
from tests.released.samples import set_path
from tests.support import bundled, write_files


def figures(pack, **more):
    return delvekit.simulate(pack, seed=5, **more).to_data()


@pytest.mark.parametrize("plan", [{"games": 300, "details": True}, {"precision": 0.1}])
def test_two_processes_give_the_same_figures_as_one(plan):
    assert figures(duel(), jobs=2, **plan) == figures(duel(), jobs=1, **plan)


def test_a_stopped_run_holds_the_games_played_so_far():
    seen = []
    stopped = figures(duel(), games=10**6, progress=seen.append, stop=lambda: len(seen) > 4)
    assert stopped["interrupted"] and stopped["games"] == seen[-1].done
    assert stopped["win_rate"] == figures(duel(), games=stopped["games"])["win_rate"]


@pytest.mark.long
def test_ctrl_c_prints_what_is_known_so_far(tmp_path):
    write_files(tmp_path, {"duel.yaml": DUEL})
    words = "-m delvekit sim duel.yaml --games 100000000 --jobs 2 --format json"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [sys.executable, *words.split()], cwd=tmp_path, start_new_session=True, **pipes
    ) as sim:
        warning = sim.stderr.readline()
        os.killpg(sim.pid, signal.SIGINT)  # as a terminal does, to the workers too
        out, err = sim.communicate()
    assert "Ctrl-C shows what is known" in warning and "Traceback" not in err
    assert sim.returncode == 130 and 0 < json.loads(out)["games"] < 10**8


@pytest.mark.long
def test_a_cluster_that_loses_a_worker_gives_the_same_figures_as_one_process():
    pack, plan, killed = bundled(set_path("party")), {"games": 600, "worth": 10}, []
    local = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **local) as cluster:

        def kill_one(progress):
            if progress.done >= 200 and not killed:
                killed.append(cluster.workers[0].pid)
                os.kill(killed[0], signal.SIGKILL)

        address = cluster.scheduler_address
        remote = figures(pack, scheduler=address, progress=kill_one, **plan)
    assert killed and remote == figures(pack, **plan)
