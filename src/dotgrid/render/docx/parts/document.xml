<w:document {{ main|safe }} xmlns:r="{{ relations }}">
{% if is_coloured %}
<w:background w:color="{{ colours.paper }}"/>
{% endif %}
<w:body>
{{ body.markup|safe }}
<w:sectPr>
<w:footerReference w:type="default" r:id="footer"/>
<w:pgSz w:w="{{ sheet[0] }}" w:h="{{ sheet[1] }}"/>
<w:pgMar w:top="{{ margin }}" w:right="{{ margin }}" w:bottom="{{ foot }}" w:left="{{ margin }}" w:header="0" w:footer="{{ margin // 2 }}" w:gutter="0"/>
</w:sectPr>
</w:body>
</w:document>
