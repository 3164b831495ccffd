"""The words that the terminal game takes."""

from gobang.model.text import half_width

# Both languages' words work in either.
_WORDS = {
    "regret": "regret undo 悔棋",
    "resign": "resign 认输 認輸 投降",
    "draw": "draw 和棋 求和",
    "pass": "pass 停一手 停着 虚着",
    "hint": "hint 提示",
    "help": "help ? 帮助 幫助",
    "quit": "quit exit q 退出",
    "take_black": "black 黑 执黑",
    "take_white": "white 白 执白",
    "swap": "swap 交换",
    "add_two": "two 再摆两子",
    "yes": "yes y ok 是 好 同意 接受",
    "no": "no n 否 不 不同意 拒绝 拒絕",
}
_MEANINGS = {word: meaning for meaning, words in _WORDS.items() for word in words.split()}


def meaning_of(line: str) -> str:
    """Return the word that a line stands for: a key of `_WORDS`, "say" for chat, or "" for anything else."""
    if chat_text(line):
        return "say"
    return _MEANINGS.get(half_width(line).lower().strip(" .!。"), "")


def chat_text(line: str) -> str:
    """Return the text after "say" or a word like it, or "" if the line is not chat."""
    parts = line.split(None, 1)
    if len(parts) < 2:
        return ""
    word, text = parts
    return text if half_width(word).lower() in ("say", "chat", "说", "說") else ""
