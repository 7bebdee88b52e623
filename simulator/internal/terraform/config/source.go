package config

import (
	"regexp"
	"strings"
)

// SourceKind says where a module comes from.
type SourceKind uint8

// The kinds of source. A remote one is Git, HTTP, a bucket or an absolute path.
const (
	InvalidSource SourceKind = iota
	LocalSource
	RegistrySource
	RemoteSource
)

var (
	registrySource = regexp.MustCompile(`^([\w-]+(\.[\w-]+)+(:\d+)?/)?[\w-]+/[\w-]+/[0-9a-z]+(//.*)?$`)
	remoteSource   = regexp.MustCompile(`^(\w+::|\w+://|[\w.-]+@[\w.-]+:|/|(github\.com|bitbucket\.org)/|.*\.(amazonaws|googleapis)\.com/)`)
)

// SourceKindOf classifies the source argument of a module block.
func SourceKindOf(source string) SourceKind {
	slashed := strings.ReplaceAll(source, `\`, "/")
	switch {
	case strings.HasPrefix(slashed, "./") || strings.HasPrefix(slashed, "../"):
		return LocalSource
	case remoteSource.MatchString(source):
		return RemoteSource
	case registrySource.MatchString(source):
		return RegistrySource
	}
	return InvalidSource
}
