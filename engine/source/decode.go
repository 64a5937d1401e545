package source

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the size of the largest input that is read.
const MaxBytes = 256 << 20

// ReadAll returns the whole of r as text, decoded as by [NewReader]. The size,
// if known, saves copying and lets oversized input be refused unread; pass 0
// otherwise. Input that is not text gives an [*Error].
func ReadAll(r io.Reader, size int64) (string, error) {
	if size > MaxBytes {
		return "", errTooLarge()
	}
	var b strings.Builder
	b.Grow(int(size))
	if _, err := io.Copy(&b, NewReader(r)); err != nil {
		return "", err
	}
	if err := Check(b.String()); err != nil {
		return "", err
	}
	return b.String(), nil
}

// Check returns the first sign that what came from [NewReader] was not text, or nil.
func Check(text string) *Error {
	if at := strings.IndexByte(text, 0); at >= 0 {
		return ErrorAt(text, at, "input.binary", nil)
	}
	if at := strings.Index(text, string(utf8.RuneError)); at >= 0 {
		return ErrorAt(text, at, "input.encoding", nil)
	}
	return nil
}

// NewReader returns a reader of r's text as UTF-8. It understands UTF-8 and
// UTF-16, with or without a byte order mark, and GBK; bytes that fit none come
// out as U+FFFD. It never waits for more than the character in hand, so it
// suits input that a person is typing. Past [MaxBytes] it fails with an [*Error].
func NewReader(r io.Reader) io.Reader {
	return &reader{raw: bufio.NewReaderSize(&limited{r: r}, 64<<10)}
}

// A reader passes ASCII along, and chooses an encoding when other bytes come.
type reader struct {
	raw     *bufio.Reader
	started bool
	decoded io.Reader // nil until the encoding is known
}

func (r *reader) Read(p []byte) (int, error) {
	if r.decoded != nil {
		return r.decoded.Read(p)
	}
	first, err := r.raw.Peek(1)
	if err != nil {
		return 0, err
	}
	if !r.started {
		if r.started = true; first[0] >= 0xFE {
			_, _ = r.raw.Peek(2) // half a byte order mark; a failure comes again below
		}
		if wide := sniffUTF16(r.buffered()); wide != nil {
			r.decoded = transform.NewReader(r.raw, wide.NewDecoder())
			return r.decoded.Read(p)
		}
	}
	ahead := r.buffered()
	if n := asciiPrefix(ahead[:min(len(ahead), len(p))]); n > 0 || len(p) == 0 {
		return r.raw.Read(p[:n])
	}
	r.decoded = transform.NewReader(r.raw, r.sniffNarrow().NewDecoder())
	return r.decoded.Read(p)
}

func (r *reader) buffered() []byte {
	ahead, _ := r.raw.Peek(r.raw.Buffered()) // cannot fail: the bytes are there
	return ahead
}

// sniffNarrow tells UTF-8 from GBK by the rest of the line and whatever else has arrived.
func (r *reader) sniffNarrow() encoding.Encoding {
	ahead := r.buffered()
	for len(ahead) < 256 && !bytes.ContainsAny(ahead, "\r\n") {
		if _, err := r.raw.Peek(len(ahead) + 1); err != nil {
			break // the decoder will meet the end too
		}
		ahead = r.buffered()
	}
	if ahead := r.buffered(); looksLikeUTF8(ahead) && !isGBKInDisguise(ahead) {
		return unicode.UTF8BOM
	}
	return simplifiedchinese.GB18030
}

// looksLikeUTF8 forgives a stray byte among good characters, so that the
// damage is reported where it is and the rest is not turned into nonsense.
func looksLikeUTF8(b []byte) bool {
	good, bad := 0, 0
	for utf8.FullRune(b) {
		r, size := utf8.DecodeRune(b)
		if r == utf8.RuneError && size == 1 {
			bad++
		} else if size > 2 {
			good++
		}
		b = b[size:]
	}
	return bad == 0 || good > bad
}

// isGBKInDisguise reports whether b is valid UTF-8 by accident, as 石头 in GBK is:
// every character could be a common Chinese one, and some would otherwise be
// outside the usual Latin, Greek and Cyrillic letters.
func isGBKInDisguise(b []byte) bool {
	odd := false
	for _, r := range string(b) {
		switch {
		case r < utf8.RuneSelf:
		case utf8.RuneLen(r) > 2 || r&0x3F <= 0x20: // the second byte of those is above 0xA0
			return false
		case r > 'ȳ' && (r < 'Ά' || r > 'ώ') && (r < 'Ѐ' || r > 'џ') && r < 'Ա':
			odd = true
		}
	}
	return odd
}

// sniffUTF16 goes by the byte order mark, or else by the zero halves of ASCII characters.
func sniffUTF16(b []byte) encoding.Encoding {
	var zeros [2]int
	for i, c := range b[:min(len(b), 256)] {
		if c == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(b, []byte{0xFF, 0xFE}), zeros[1] > 2*zeros[0]+1:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(b, []byte{0xFE, 0xFF}), zeros[0] > 2*zeros[1]+1:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

func asciiPrefix(b []byte) int {
	n := 0
	for n+8 <= len(b) && binary.LittleEndian.Uint64(b[n:])&0x8080808080808080 == 0 { // eight at a time
		n += 8
	}
	for n < len(b) && b[n] < utf8.RuneSelf {
		n++
	}
	return n
}

// limited fails past MaxBytes, where io.LimitReader would end in silence.
// It also remembers the end, which a terminal reports only once.
type limited struct {
	r    io.Reader
	read int
	err  error
}

func (l *limited) Read(p []byte) (n int, err error) {
	if l.err != nil {
		return 0, l.err
	}
	n, l.err = l.r.Read(p)
	if l.read += n; l.read > MaxBytes {
		n, l.err = 0, errTooLarge()
	}
	return n, l.err
}

func errTooLarge() *Error {
	return &Error{Code: "input.too_large", Args: Args{"limit": strconv.Itoa(MaxBytes >> 20)}}
}
