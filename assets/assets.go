// Package assets embeds the examples, lessons and messages, so that the
// program is a single file. Its contents are the program's own business and may
// change between releases.
package assets

import "embed"

// Files holds the folders examples, lessons and messages.
//
//go:embed examples lessons messages
var Files embed.FS
