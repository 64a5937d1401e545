// Package conventions holds the tests of the repository as a whole: its layout,
// its imports, its message catalogues and the examples in its manual.
package conventions
