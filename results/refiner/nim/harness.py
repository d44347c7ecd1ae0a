"""No rule was learned for this game: this harness accepts everything and proposes nothing."""


def is_legal_action(board: str, action: str) -> bool:
    return True


def propose_action(board: str) -> str:
    return ""


def legal_actions(board: str) -> list[str]:
    return []
