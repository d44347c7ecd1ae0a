<svg xmlns="http://www.w3.org/2000/svg" width="{{ width }}" height="{{ height }}" viewBox="0 0 {{ width }} {{ height }}" role="img" font-family="Helvetica, Arial, sans-serif" font-size="12" fill="#1a1a1a">
<title>{{ charts | map(attribute="title") | join(". ") }}</title>
<rect width="{{ width }}" height="{{ height }}" fill="#fff"/>
{% for chart in charts %}
<g transform="translate(0 {{ chart.y }})">
<text x="{{ margin }}" y="18" font-size="14" font-weight="bold">{{ chart.title }}</text>
{% for panel in chart.panels %}
<g transform="translate({{ panel.x }} {{ panel.y }})">
<title>{{ panel.name }}</title>
<text y="-7" font-size="11" font-weight="bold">{{ panel.title }}</text>
{% for tick in chart.ticks %}
{% set x = axis * loop.index0 // 2 %}
<path d="M{{ x }} 0V{{ depth + 3 }}" stroke="{{ '#777' if loop.first else '#ddd' }}"/>
<text x="{{ x }}" y="{{ depth + 15 }}" font-size="10" fill="#555" text-anchor="middle">{{ tick }}</text>
{% endfor %}
{% for bar in panel.bars %}
{% set y = pitch * loop.index0 + pitch // 2 %}
{% if panel.is_first %}
<text x="-8" y="{{ y + 4 }}" text-anchor="end">{{ labels[loop.index0] }}</text>
{% endif %}
{% if bar.text %}
<rect y="{{ y - 7 }}" width="{{ bar.length }}" height="14" fill="{{ bar.colour }}"/>
{% if bar.low %}
<path d="M{{ bar.low }} {{ y - 3 }}v6m0 -3H{{ bar.high }}m0 -3v6" fill="none" stroke="#1a1a1a"/>
{% endif %}
{% endif %}
<text x="{{ axis + 37 }}" y="{{ y + 4 }}" font-size="11" text-anchor="end">{{ bar.text or "n/a" }}</text>
{% endfor %}
</g>
{% endfor %}
</g>
{% endfor %}
</svg>
