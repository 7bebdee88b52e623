package tools

import (
	"crypto/md5"
	"crypto/sha1"
	"crypto/sha256"
	"hash"

	"tftutor/simulator/internal/shell/proc"
)

// Md5sum prints the MD5 of each file.
func Md5sum(p *proc.Process) int { return checksum(p, md5.New()) }

// Sha1sum prints the SHA-1 of each file.
func Sha1sum(p *proc.Process) int { return checksum(p, sha1.New()) }

// Sha256sum prints the SHA-256 of each file.
func Sha256sum(p *proc.Process) int { return checksum(p, sha256.New()) }

func checksum(p *proc.Process, h hash.Hash) int {
	o, ok := usage{lacks: "bctwz"}.parse(p)
	if !ok {
		return 1
	}
	return readEach(p, o.operands, "%s: %s", func(name, text string) {
		h.Reset()
		h.Write([]byte(text))
		p.Printf("%x  %s\n", h.Sum(nil), name)
	})
}
