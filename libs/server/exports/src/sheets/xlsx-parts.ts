// The fixed parts of a workbook with one sheet (ECMA-376).

const schemas = 'http://schemas.openxmlformats.org';
const relationshipTypes = `${schemas}/officeDocument/2006/relationships`;

export const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const namespaces = `xmlns="${schemas}/spreadsheetml/2006/main" xmlns:r="${relationshipTypes}"`;

export const relationshipsStart = `${declaration}<Relationships xmlns="${schemas}/package/2006/relationships">`;

export const relationship = (id: string, type: string, target: string, more = '') =>
  `<Relationship Id="${id}" Type="${relationshipTypes}/${type}" Target="${target}"${more}/>`;

const contentType = (part: string, type: string) =>
  `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;

const font = (marks = '') => `<font>${marks}<sz val="11"/><name val="Calibri"/></font>`;

const cellFormat = (numberFormat: number, fontId: number) =>
  `<xf numFmtId="${numberFormat}" fontId="${fontId}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>`;

/** Places in the `cellXfs` below. */
export const styleIds = { text: 1, heading: 2, link: 3, money: 4, time: 5 };

export const fixedParts = {
  '[Content_Types].xml': `${declaration}<Types xmlns="${schemas}/package/2006/content-types">
    <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
    <Default Extension="xml" ContentType="application/xml"/>
    ${contentType('workbook', 'sheet.main')}
    ${contentType('worksheets/sheet1', 'worksheet')}
    ${contentType('styles', 'styles')}
  </Types>`,

  '_rels/.rels': `${relationshipsStart}
    ${relationship('rId1', 'officeDocument', 'xl/workbook.xml')}
  </Relationships>`,

  'xl/workbook.xml': `${declaration}<workbook ${namespaces}>
    <bookViews><workbookView/></bookViews>
    <sheets><sheet name="数据" sheetId="1" r:id="rId1"/></sheets>
  </workbook>`,

  'xl/_rels/workbook.xml.rels': `${relationshipsStart}
    ${relationship('rId1', 'worksheet', 'worksheets/sheet1.xml')}
    ${relationship('rId2', 'styles', 'styles.xml')}
  </Relationships>`,

  'xl/styles.xml': `${declaration}<styleSheet ${namespaces}>
    <numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy-mm-dd hh:mm"/></numFmts>
    <fonts count="3">${font()}${font('<b/>')}${font('<u/>')}</fonts>
    <fills count="2">
      <fill><patternFill patternType="none"/></fill>
      <fill><patternFill patternType="gray125"/></fill>
    </fills>
    <borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
    <cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
    <cellXfs count="6">
      ${cellFormat(0, 0)}${cellFormat(49, 0)}${cellFormat(49, 1)}
      ${cellFormat(49, 2)}${cellFormat(4, 0)}${cellFormat(164, 0)}
    </cellXfs>
    <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
  </styleSheet>`,
};
