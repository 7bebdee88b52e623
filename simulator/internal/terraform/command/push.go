package command

import (
	"tftutor/simulator/internal/terraform/diag"
)

func runPush(r *run) int {
	return r.fail(diag.Error(`Command "terraform push" is no longer supported`, "It uploaded configurations to an old Terraform Enterprise. To upload a state, use \"terraform state push\"."))
}
