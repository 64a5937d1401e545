package source

import (
	"bufio"
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"boyi/engine/internal/gather"
)

// MaxBytes is the size of the largest text that is read.
const MaxBytes = 256 << 20

// An Encoding is the way in which text without a byte order mark was saved. The zero value is UTF-8.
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

// Encodings returns them all.
func Encodings() []Encoding { return []Encoding{UTF8, GBK, Big5, Windows1252, UTF16LE, UTF16BE} }

func (e Encoding) decoder() transform.Transformer {
	switch e {
	case UTF16LE:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	case UTF16BE:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	case GBK:
		return simplifiedchinese.GB18030.NewDecoder()
	case Big5:
		return traditionalchinese.Big5.NewDecoder()
	case Windows1252:
		return charmap.Windows1252.NewDecoder()
	}
	return encoding.UTF8Validator
}

// NewReader returns r's text as UTF-8. A byte order mark decides how it was saved, and
// without one e does. What it gives is text only if [Check] says so.
func NewReader(r io.Reader, e Encoding) io.Reader {
	return &limited{r: transform.NewReader(bufio.NewReaderSize(r, 64<<10), unicode.BOMOverride(e.decoder()))}
}

// ReadAll returns the whole of r as text. The size, if known, saves copying and
// lets oversized input be refused unread; pass 0 otherwise.
func ReadAll(r io.Reader, size int64, e Encoding) (string, error) {
	if size > MaxBytes {
		return "", errTooLarge()
	}
	text := gather.Text{Modest: 12 << 20, Most: MaxBytes}
	if size > MaxBytes/4 { // decoding may make it longer, and moving so much would cost more than the room
		size = MaxBytes
	}
	text.Grow(int(size))
	_, err := io.Copy(&text, NewReader(r, e))
	if err := Check(text.String(), 0, err); err != nil {
		return "", err
	}
	return text.String(), nil
}

// Check returns an [*Error] at the first sign, from some offset on, that what
// came from [NewReader] was not text. Without one it returns the reader's error.
func Check(text string, from int, readErr error) error {
	rest := text[from:]
	switch zero := strings.IndexByte(rest, 0); {
	case zero >= 0:
		return ErrorAt(text, from+zero, "input.binary", nil)
	case strings.Contains(rest, string(utf8.RuneError)) || !utf8.ValidString(rest): // decoders put that for what they cannot read
		return ErrorAt(text, from+strings.IndexRune(rest, utf8.RuneError), "input.encoding", nil)
	case errors.Is(readErr, encoding.ErrInvalidUTF8):
		return ErrorAt(text, len(text), "input.encoding", nil)
	}
	return readErr
}

// IsEncodingError reports whether another encoding might make text of the input that gave an error.
func IsEncodingError(err error) bool {
	fault, ok := errors.AsType[*Error](err)
	return ok && (fault.Code == "input.encoding" || fault.Code == "input.binary")
}

// limited fails past MaxBytes, where io.LimitReader would end in silence.
type limited struct {
	r    io.Reader
	read int
}

func (l *limited) Read(p []byte) (int, error) {
	n, err := l.r.Read(p)
	l.read += n
	if l.read > MaxBytes {
		return 0, errTooLarge()
	}
	return n, err
}

func errTooLarge() *Error {
	return &Error{Code: "input.too_large", Args: Args{"limit": strconv.Itoa(MaxBytes >> 20)}}
}
