<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for href in hrefs %}
<url><loc>{{ campaign.url }}{{ href }}</loc></url>
{% endfor %}
</urlset>
