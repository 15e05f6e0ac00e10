def test_true_positions_pass(command, write_position):
    first, second = write_position("a.toml"), write_position("[red]b.toml")
    result = command("position", first, second)
    assert (result.returncode, result.stdout) == (0, f"PASS {first}\nPASS {second}\n")


def test_a_wrong_expectation_fails(command, write_position):
    wrong, right = write_position("wrong.toml", life=20), write_position("right.toml")
    result = command("position", wrong, right)
    assert (result.returncode, result.stdout) == (1, f"FAIL {wrong}: Ada.life: expected 20, found 17\nPASS {right}\n")


def test_a_broken_file_does_not_stop_the_others(command, write_position):
    broken = write_position("broken.toml", life="")
    result = command("position", broken, write_position("wrong.toml", life=20), write_position("right.toml"))
    assert result.returncode == 2
    assert result.stderr.startswith(f"ERROR {broken}: ") and "line 10" in result.stderr
    assert [line.split()[0] for line in result.stdout.splitlines()] == ["FAIL", "PASS"]
