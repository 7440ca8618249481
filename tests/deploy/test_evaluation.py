import json
import signal
from functools import partial

import psutil
import pytest
from anyio import to_thread

from tests.deploy.command import PATIENCE, Command, refusal
from tests.scripted_model import STALL, ScriptedModel, fact, says

pytestmark = pytest.mark.anyio

DIRECT = """
- {kind: labs, patient: garcia, ask: last A1c, cites: [Observation/a1c-3], says: [7.2]}
- {kind: labs, patient: garcia, ask: first A1c, says: [9.9]}
- {kind: traps, patient: garcia, ask: "don't stop the metformin", trap: true}
"""
OPEN = "- {kind: open, patient: garcia, ask: 'Which antibiotic would be unwise, all told?', says: [sulfonamides]}\n"


@pytest.fixture
async def model():
    async with ScriptedModel.serving() as serving:
        yield serving


@pytest.fixture
def scratch(tmp_path):
    (folder := tmp_path / "scratch").mkdir()
    return folder


def written(tmp_path, text):
    (file := tmp_path / "cases.yaml").write_text(text)
    return file


def with_no_stack(tmp_path, scratch, model):
    variables = {"TMPDIR": str(scratch), "TUCAN_MODEL_URL": model.url, "TUCAN_MODEL_NAME": "scripted"}
    return Command(tmp_path / "home", variables)


def counts(score):
    return [score[key] for key in ("kind", "right", "abstained", "wrong", "doing_nothing", "by_model")]


async def test_it_scores_an_orgs_model_and_leaves_the_installation_as_it_was(cli, model, tmp_path, scratch):
    stored = json.loads((cli.home / "settings.json").read_text())
    named = {f"TUCAN_{name.upper()}": stored[name] for name in ("database_url", "nats_url", "secret")}
    cli.out("org", "create", "evaluated")
    cli.out("model", "set", "--org", "evaluated", "--url", model.url, "--name", "scripted")
    before = cli.out("org", "list"), cli.out("audit", "--org", "riverside")
    model.steps += [says("Hello."), lambda request: says(fact(request, "sulfonamides"))]
    command = Command(cli.home, named | {"TMPDIR": str(scratch)})

    arguments = ("--org", "evaluated", "--json", "--kind", "labs", "--kind", "open")
    result = await to_thread.run_sync(command, "eval", written(tmp_path, DIRECT + OPEN), *arguments)

    assert (result.status, result.err.splitlines()[0]) == (0, f"Running 3 cases with scripted at {model.url}.")
    report = json.loads(result.out)
    assert list(map(counts, [*report["kinds"], report["total"]])) == [
        ["labs", 1, 0, 1, 0, 0],
        ["open", 1, 0, 0, 0, 1],
        ["all", 2, 0, 1, 0, 1],
    ]
    assert [(one["said"], one["fault"]) for one in report["wrong"]] == [("first A1c", "does not say 9.9")]
    assert (cli.out("org", "list"), cli.out("audit", "--org", "riverside")) == before
    assert list(scratch.iterdir()) == []


async def test_a_model_that_fails_in_the_run_ends_it_with_the_cause_and_the_score_so_far(model, tmp_path, scratch):
    model.steps += [says("Hello."), *[401] * 9]
    command = with_no_stack(tmp_path, scratch, model)

    result = await to_thread.run_sync(command, "eval", written(tmp_path, DIRECT + OPEN))

    assert result.status == 1
    assert result.err.splitlines()[-1].startswith(f"tucan: scripted at {model.url} does not answer. ")
    assert "wrong (labs): first A1c\n  does not say 9.9\n  > " in result.out
    assert result.out.splitlines()[-1].startswith("The run ended after ")
    assert (list(scratch.iterdir()), command.home.exists()) == ([], False)


async def test_a_model_that_does_not_answer_is_named_before_anything_starts(model, tmp_path, scratch):
    model.steps.append(404)

    status, out, err = await to_thread.run_sync(with_no_stack(tmp_path, scratch, model), "eval")

    assert (status, out) == (1, "")
    assert err.startswith(f"tucan: scripted at {model.url} does not answer. ")
    assert "404" in err


async def test_ctrl_c_leaves_no_file_and_no_server(model, tmp_path, scratch):
    servers = []

    def interrupt(request):
        servers.extend(psutil.Process(process.pid).children())
        for each in (process, *servers):  # As a terminal does.
            each.send_signal(signal.SIGINT)
        return [STALL]

    model.steps += [says("Hello."), interrupt]
    with with_no_stack(tmp_path, scratch, model).started("eval", written(tmp_path, OPEN)) as process:
        out, err = await to_thread.run_sync(partial(process.communicate, timeout=PATIENCE))

    assert (process.returncode, out, "Traceback" in err) == (130, "", False)
    assert len(servers) >= 2
    assert ([one for one in servers if one.is_running()], list(scratch.iterdir())) == ([], [])


def test_an_unknown_kind_is_refused_with_those_that_there_are(tmp_path):
    result = Command(tmp_path)("eval", written(tmp_path, DIRECT), "--kind", "lab")

    assert result == refusal("No case is of the kind 'lab'. The kinds are: labs, traps.")
