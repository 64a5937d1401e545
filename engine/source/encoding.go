package source

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
)

// An Encoding is a way to save text as bytes. The zero value, like any name
// that is not listed here, asks a [Decoder] to recognise it.
type Encoding string

// The encodings.
const (
	UTF8        Encoding = "utf-8"
	UTF16LE     Encoding = "utf-16le"
	UTF16BE     Encoding = "utf-16be"
	GBK         Encoding = "gbk" // with the rest of GB 18030
	Big5        Encoding = "big5"
	Windows1252 Encoding = "windows-1252"
)

var tables = map[Encoding]encoding.Encoding{
	UTF8:        unicode.UTF8BOM,
	UTF16LE:     unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	UTF16BE:     unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	GBK:         simplifiedchinese.GB18030,
	Big5:        traditionalchinese.Big5,
	Windows1252: charmap.Windows1252,
}

// decode returns b as text, with U+FFFD for the bytes that make no character.
func (e Encoding) decode(b []byte) string {
	text, _ := tables[e].NewDecoder().Bytes(b) // these decoders replace, and never fail
	return string(text)
}
