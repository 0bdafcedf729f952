<?xml version="1.0" encoding="UTF-8"?>
<!-- Turns a Livret XML export into an HTML page to print. Every export has a copy inside it, which
     Firefox finds by id, and libxslt by xml:id. All words come from the export, in its language,
     and so does the CSS. -->
<xsl:stylesheet xmlns:xsl="http://www.w3.org/1999/XSL/Transform" version="1.0"
                xmlns:xhtml="http://www.w3.org/1999/xhtml" exclude-result-prefixes="xhtml"
                id="livret.sheet" xml:id="livret.sheet">
      <xsl:output method="html" encoding="UTF-8" indent="yes" doctype-system="about:legacy-compat"/>

      <xsl:template match="/">
        <html>
          <head>
            <title><xsl:value-of select="roster/computed/section[@kind = 'title']/heading"/></title>
            <style><xsl:value-of select="roster/computed/xhtml:style"/></style>
          </head>
          <body class="computed"><xsl:apply-templates select="roster/computed/section"/></body>
        </html>
      </xsl:template>

      <xsl:template match="*">
        <xsl:variable name="tag">
          <xsl:choose>
            <xsl:when test="self::heading and ../@kind = 'title'">h1</xsl:when>
            <xsl:when test="self::heading and parent::section">h2</xsl:when>
            <xsl:when test="self::heading">h3</xsl:when>
            <xsl:when test="self::label">b</xsl:when>
            <xsl:when test="self::text and parent::item">span</xsl:when>
            <xsl:when test="self::titles or self::row">tr</xsl:when>
            <xsl:when test="parent::titles">th</xsl:when>
            <xsl:when test="self::cell">td</xsl:when>
            <xsl:otherwise>div</xsl:otherwise>
          </xsl:choose>
        </xsl:variable>
        <xsl:element name="{$tag}">
          <xsl:attribute name="class"><xsl:value-of select="name()"/></xsl:attribute>
          <xsl:copy-of select="@kind | @key | @symbol | @severity | @legal"/>
          <xsl:apply-templates/>
        </xsl:element>
      </xsl:template>

      <xsl:template match="group">
        <div class="group">
          <xsl:apply-templates select="band"/>
          <table><xsl:apply-templates select="titles | row"/></table>
        </div>
      </xsl:template>
    </xsl:stylesheet>
