"""A PDF's HTML, saved so that any renderer can print it on its own."""

from pathlib import Path
from urllib.parse import quote

from generator.folder import as_file_name
from generator.paper.fonts import font_set
from generator.paper.job import Job
from generator.paper.scaling import scaled_image
from generator.whole_files import write_whole


def save_standalone(job: Job, folder: Path, pdf_path: str) -> None:
    """Fonts and images go into assets/, beside the page."""
    (folder / "assets").mkdir(parents=True, exist_ok=True)

    def asset(name: str, data: bytes) -> str:
        place = folder / "assets" / name
        if not place.is_file() or place.stat().st_size != len(data):
            write_whole(place, data)
        return f"assets/{quote(name)}"

    (part,) = job.parts
    html = part.html
    for image in job.images.values():
        html = html.replace(f'src="{image.address}"', f'src="{asset(*scaled_image(image))}"')
    fonts = font_set(html, job.css, job.fonts, whole=True).css(lambda path: asset(path.name, path.read_bytes()))
    size = f"html {{ font-size: {part.sizes[0]}pt }}" if part.sizes else ""
    html = html.replace("</head>", f"<style>\n{fonts}\n{job.css}\n{size}</style>\n</head>", 1)
    name = pdf_path.removeprefix("pdf/").removesuffix(".pdf").replace("/", "-")
    write_whole(folder / as_file_name(f"{name}.html"), html.encode())
