from tests.sheets import editor  # noqa: F401
