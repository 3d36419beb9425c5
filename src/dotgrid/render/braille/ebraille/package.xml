<?xml version="1.0" encoding="UTF-8"?>
<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="uid">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="uid">{{ identifier }}</dc:identifier>
<dc:title>{{ title }}</dc:title>
{% for author in authors %}
<dc:creator>{{ author }}</dc:creator>
{% endfor %}
<dc:language>{{ language }}</dc:language>
<dc:format>eBraille 1.0</dc:format>
<dc:date>{{ day }}</dc:date>
<meta property="dcterms:modified">{{ day }}T00:00:00Z</meta>
<meta property="dcterms:dateCopyrighted">{{ day[:4] }}</meta>
<meta property="a11y:brailleCellType">{{ cell_type }}</meta>
<meta property="a11y:brailleSystem">{{ system }}</meta>
<meta property="a11y:completeTranscription">true</meta>
<meta property="a11y:producer">dotgrid</meta>
<meta property="a11y:tactileGraphics">none</meta>
<meta property="a11y:minimumCells">{{ content.least.cells }}</meta>
<meta property="a11y:minimumLines">{{ content.least.lines }}</meta>
</metadata>
<manifest>
<item id="index" href="index.html" media-type="application/xhtml+xml" properties="nav"/>
<item id="content" href="ebraille/content.html" media-type="application/xhtml+xml"/>
<item id="style" href="ebraille/style.css" media-type="text/css"/>
</manifest>
<spine>
<itemref idref="content"/>
</spine>
</package>
