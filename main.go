// Boyi plays and teaches game trees, and keeps score for 三国杀.
package main

import (
	"os"

	"boyi/tui/cli"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
