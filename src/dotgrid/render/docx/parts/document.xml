{% macro section(number) %}
<w:sectPr>
<w:footerReference w:type="default" r:id="footer{{ number }}"/>
<w:pgSz w:w="{{ sheet[0] }}" w:h="{{ sheet[1] }}"/>
<w:pgMar w:top="{{ margin }}" w:right="{{ margin }}" w:bottom="{{ foot }}" w:left="{{ margin }}" w:header="0" w:footer="{{ margin // 2 }}" w:gutter="0"/>
</w:sectPr>
{% endmacro %}
<w:document {{ main|safe }} xmlns:r="{{ relations }}">
{% if is_coloured %}
<w:background w:color="{{ colours.paper }}"/>
{% endif %}
<w:body>
{% for stretch in stretches %}
{{ stretch.before|safe }}{{ "" if loop.last else section(loop.index) }}{{ stretch.after|safe }}
{% endfor %}
{{ section(stretches|length) }}
</w:body>
</w:document>
