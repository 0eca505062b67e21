import pytest

from toolkit.cli import shell


@pytest.mark.parametrize(
    ("kind", "folder", "said"),
    [
        ("posix", "Bob's game", """cd 'Bob'"'"'s game'"""),
        ("powershell", r"C:\games\mine", r"cd C:\games\mine"),
        ("powershell", "Bob's $game’s", "cd 'Bob''s $game’’s'"),
        ("powershell", "game[2]", "cd -LiteralPath 'game[2]'"),
        ("cmd", r"D:\A & A", r'cd /d "D:\A & A"'),
        ("cmd", "%path%", 'cd /d ""^%"path"^%""'),
    ],
)
def test_a_command_is_quoted_for_the_users_shell(monkeypatch, kind, folder, said):
    monkeypatch.setattr(shell, "users_shell", lambda: kind)
    assert shell.change_folder(folder) == said
