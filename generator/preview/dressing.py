"""What the preview adds to a page as it is served: the script that reloads it, and any mistakes."""

from markupsafe import Markup

from generator.preview.state import News

OWN = "/.skillsheet/"  # no file of an edition is served under a hidden name
ASSETS = {f"{OWN}{name}": f"preview/{name}" for name in ("reload.js", "trouble.css")}
_SCRIPT = Markup('<script type="module" src="{own}reload.js" id="skillsheet-reload" data-seen="{seen}"></script>')
_TROUBLE = Markup(
    '<link rel="stylesheet" href="{own}trouble.css"><div id="skillsheet-trouble" role="alert" tabindex="0">'
    "<strong>The preview is not up to date. Mend this, and save:</strong><pre>{lines}</pre></div>"
)
_NOTICE = Markup(
    '<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="color-scheme" content="light dark">'
    '<title>Skillsheet</title></head><body><p>{}</p><p><a href="/">Front page</a></p></body></html>'
)


def progress_of(news: News) -> str:
    return f"{news.version}-{len(news.promised)}"


def dressed(page: bytes, news: News) -> bytes:
    added = _SCRIPT.format(own=OWN, seen=progress_of(news))
    if news.trouble:
        added += _TROUBLE.format(own=OWN, lines="\n".join(news.trouble))
    end = page.rfind(b"</body>") if b"</body>" in page else len(page)
    return page[:end] + added.encode("ascii", "xmlcharrefreplace") + page[end:]


def notice(message: str, news: News) -> bytes:
    return dressed(_NOTICE.format(message).encode(), news)
