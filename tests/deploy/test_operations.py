import json

from tests.deploy.command import ANSWER, refusal, temporary_home

QUESTION = "What's Mrs. Garcia's last A1c, and is she allergic to anything I should worry about?"


def test_a_backup_of_a_running_stack_restores_whole_into_a_new_home(cli, tmp_path):
    file = tmp_path / "a backup.dump"
    turn = cli.json("ask", "--org", "riverside", "--json", QUESTION)["turn_id"]
    cli.out("backup", file)

    assert cli("backup", file) == refusal(f"{file} exists already, and a backup replaces no file.")
    assert file.stat().st_mode & 0o077 == 0
    with temporary_home() as other:
        (tmp_path / "cut.dump").write_bytes(file.read_bytes()[:-5000])
        assert other("restore", tmp_path / "cut.dump").status == 1
        other.out("restore", file)
        assert "has orgs already" in other("restore", file).err
        other.out("up", "--detach")

        for command in (("export", "--org", "riverside"), ("audit", "--org", "riverside", "--json", turn)):
            assert other.out(*command) == cli.out(*command)
        assert other.json("ask", "--org", "riverside", "--json", QUESTION)["text"] == ANSWER


def test_trace_shows_a_turns_hops_and_no_patient(cli):
    turn = cli.json("ask", "--org", "riverside", "--json", QUESTION)["turn_id"]

    whole = cli.json("trace", "--json", turn)["timeline"]

    hops = {hop["name"]: [inner["name"] for inner in hop.get("within", ())] for hop in whole["within"]}
    assert hops["context.renew"] == ["gather.slices"]
    assert {"session lease", "step.trivial-bypass", "specialist.clinical", "step.reporter"} < hops.keys()
    assert "garcia" not in (cli.out("trace", turn) + json.dumps(whole)).lower()


def test_a_user_is_revoked_and_restored(cli):
    asking = ("ask", "--org", "riverside", "--user", "leaver", "hello")

    cli.out("access", "revoke", "--org", "riverside", "leaver")
    assert "revoked" in cli(*asking).err
    assert cli.json("access", "show", "--org", "riverside", "--json")["revoked"] == ["leaver"]
    cli.out("access", "restore", "--org", "riverside", "leaver")
    assert cli(*asking).status == 0


def test_an_ehr_is_set_and_unset_without_a_secret_being_stored(cli):
    cli.out("org", "create", "with-ehr")
    setting = ("ehr", "set", "--org", "with-ehr", "--url")

    assert "no login" in cli(*setting, "https://user:secret@127.0.0.1/fhir").err
    assert "--token-url" in cli(*setting, "https://127.0.0.1/fhir", "--login", "smart").err
    cli.out(*setting, "https://127.0.0.1/fhir/", "--login", "bearer")
    assert cli.json("ehr", "show", "--org", "with-ehr", "--json")["url"] == "https://127.0.0.1/fhir"
    assert "TUCAN_EHR_SECRET is not set" in cli("ehr", "check", "--org", "with-ehr").err
    cli.out("ehr", "unset", "--org", "with-ehr")
    assert cli.json("ehr", "show", "--org", "with-ehr", "--json") is None
