package disk

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

// canStandIn reports whether the spare file can replace another unnoticed: that
// one has no hard links, and no owner or access list but what a new file gets.
func canStandIn(spare string, file *os.File) bool {
	var old windows.ByHandleFileInformation
	err := windows.GetFileInformationByHandle(windows.Handle(file.Fd()), &old)
	return err == nil && old.NumberOfLinks <= 1 && security(spare) == security(file.Name())
}

// security returns a file's owner and access list as text, or "" on a disk that has none.
func security(path string) string {
	const parts = windows.OWNER_SECURITY_INFORMATION | windows.DACL_SECURITY_INFORMATION
	descriptor, err := windows.GetNamedSecurityInfo(path, windows.SE_FILE_OBJECT, parts)
	if err != nil || descriptor == nil {
		return ""
	}
	return descriptor.String()
}

// isHeldOpen reports whether some program has a file open, by asking to have it alone.
func isHeldOpen(path string) bool {
	const shareWithNobody = 0
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return false
	}
	handle, err := windows.CreateFile(name, windows.GENERIC_READ, shareWithNobody, nil, windows.OPEN_EXISTING, 0, 0)
	if err == nil {
		_ = windows.CloseHandle(handle)
	}
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION)
}
