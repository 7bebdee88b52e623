package command_test

import (
	"testing"

	"tftutor/simulator"
)

func BenchmarkCommandsOn10000Instances(b *testing.B) {
	s := start(b, "1.6", "variable \"v\" { default = 1 }\nresource \"terraform_data\" \"a\" {\n count = 10000\n input = var.v\n}")
	expect(b, s, nil, "terraform apply -auto-approve && terraform plan -var v=2 -out=tfplan", 0)
	for name, line := range map[string]string{
		"plan":       "terraform plan -var v=2 -out=again",
		"apply":      "terraform apply tfplan",
		"state-list": "terraform state list",
		"state-mv":   "terraform state mv terraform_data.a terraform_data.b",
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				expect(b, simulator.NewSession(s.Snapshot()), nil, line, 0)
			}
		})
	}
}
