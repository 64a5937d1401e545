// Wine writes to standard output the one library that Wine 8 needs before it can
// run a Go program. The tests beside it are Windows programs, which try boyi on a
// console. They have a build tag of their own, and .ci/wine runs them.
//
// They pass on Debian's Wine 8.0. Its console prints escape codes instead of
// obeying them, and counts every character as one column, so the tests judge by
// files, or by frames sent to a terminal emulator.
package main

import (
	"debug/pe"
	"encoding/binary"
	"log"
	"os"
)

func main() {
	_, err := os.Stdout.Write(randomLibrary())
	if err != nil {
		log.Fatal(err)
	}
}

// randomLibrary returns a stand-in for bcryptprimitives.dll, which Wine 8 lacks
// and every Go program loads. It has no code: its one export, ProcessPrng, is
// forwarded to an older function that fills a buffer with random bytes too.
func randomLibrary() []byte {
	const page = 0x1000 // the headers take the first, and the exports the second

	var exports struct {
		_               [4]uint32 // flags, date, version and the library's name
		FirstOrdinal    uint32
		Functions       uint32
		Names           uint32
		FunctionTableAt uint32
		NameTableAt     uint32
		OrdinalTableAt  uint32

		// The three tables, of one row each, and the text that they point to.
		FunctionAt, NameAt, Ordinal uint32
		Name, Forward               [32]byte
	}
	exports.FirstOrdinal, exports.Functions, exports.Names = 1, 1, 1
	exports.FunctionTableAt, exports.NameTableAt, exports.OrdinalTableAt = page+40, page+44, page+48
	exports.NameAt, exports.FunctionAt = page+52, page+84
	copy(exports.Name[:], "ProcessPrng")
	copy(exports.Forward[:], "advapi32.SystemFunction036")

	var headers struct {
		DOS       [60]byte
		StartAt   uint32
		Signature [4]byte
		File      pe.FileHeader
		Optional  pe.OptionalHeader64
		Section   pe.SectionHeader32
	}
	copy(headers.DOS[:], "MZ")
	copy(headers.Signature[:], "PE")
	headers.StartAt = 64
	headers.File = pe.FileHeader{
		Machine: pe.IMAGE_FILE_MACHINE_AMD64, NumberOfSections: 1, SizeOfOptionalHeader: uint16(binary.Size(headers.Optional)),
		Characteristics: pe.IMAGE_FILE_DLL | pe.IMAGE_FILE_EXECUTABLE_IMAGE,
	}
	headers.Optional = pe.OptionalHeader64{
		Magic: 0x20b, ImageBase: 0x1_8000_0000, SectionAlignment: page, FileAlignment: page, SizeOfHeaders: page, SizeOfImage: 2 * page,
		Subsystem: pe.IMAGE_SUBSYSTEM_WINDOWS_CUI, NumberOfRvaAndSizes: 16,
	}
	headers.Optional.DataDirectory[pe.IMAGE_DIRECTORY_ENTRY_EXPORT] = pe.DataDirectory{VirtualAddress: page, Size: uint32(binary.Size(exports))}
	headers.Section = pe.SectionHeader32{
		VirtualAddress: page, VirtualSize: page, PointerToRawData: page, SizeOfRawData: page,
		Characteristics: pe.IMAGE_SCN_CNT_INITIALIZED_DATA | pe.IMAGE_SCN_MEM_READ,
	}

	library := make([]byte, 2*page)
	_, _ = binary.Encode(library, binary.LittleEndian, headers) // each fits in its page
	_, _ = binary.Encode(library[page:], binary.LittleEndian, exports)
	return library
}
