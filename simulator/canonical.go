package simulator

import (
	"tftutor/simulator/internal/cmdline"
	"tftutor/simulator/internal/release"
)

// CanonicalArgs respells the words after "terraform" so that two lines that mean the same come out
// equal. Words that Terraform would refuse come back as they are.
func CanonicalArgs(args []string) []string {
	invocation, err := cmdline.Parse(release.Newest(), args, nil)
	if err != nil || invocation.Command == nil {
		return args
	}
	return invocation.Canonical()
}
