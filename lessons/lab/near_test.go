package lab_test

import (
	"strings"
	"testing"

	"tftutor/simulator"
)

func TestANearMissIsNamed(t *testing.T) {
	const cased, marks, spelled = " Check its upper and lower case.", " Check its hyphens, underscores and spaces.", " Check its spelling."
	const more = `echo 'output "by_team" { value = { web-app = ["blue", "gren"] } }' >my-notes.tf; terraform apply -auto-approve`
	for _, c := range []struct{ check, script, want string }{
		{`{state: aws_s3_bucket.logs, with: {tags.name: acme-small}}`, ``, `the key "Name".` + cased},
		{`{cloud: aws_s3_bucket, with: {tags.Naem: acme-small}}`, ``, `the key "Name".` + spelled},
		{`{cloud: aws_s3_bucket, with: {tags.Name: acme_small}, otherwise: Not yet.}`, ``, `the value "acme-small".` + marks},
		{`{cloud: aws_s3_bucket, with: {tags: {NAME: acme-small}}}`, ``, `the key "Name".` + cased},
		{`{config: resource.aws_s3_bucket.*.tags.name}`, ``, `the name "Name".` + cased},
		{`{config: variable.sizes.default}`, ``, `the name "size".` + spelled},
		{`{config: variable.size.default, equals: Small}`, ``, `the value "small".` + cased},
		{`{config: locals.label, refers: var.Size}`, ``, `the reference "var.size".` + cased},
		{`{state: random_password.DB}`, ``, `the address "random_password.db".` + cased},
		{`{same: aws_s3_bucket.log}`, ``, `the address "aws_s3_bucket.logs".` + spelled},
		{`{output: length}`, ``, `the output "lengths".` + spelled},
		{`{output: by_team, equals: {web_app: [blue, green]}}`, more, `the key "web-app".` + marks},
		{`{output: by_team, equals: {web-app: [blue, green]}}`, more, `the value "gren".` + spelled},
		{`{expr: local.label, equals: acme-smal}`, ``, `the value "acme-small".` + spelled},
		{`{file: my_notes.tf}`, more, `the file "my-notes.tf".` + marks},
		{`{selected: staging}`, `terraform workspace new stagign`, `the workspace "stagign".` + spelled},
		{`{workspaces: qa}`, `terraform workspace new QA`, `the workspace "QA".` + cased},

		{`{workspaces: zone-a}`, `terraform workspace new zone-b`, ""},
		{`{workspaces: server1}`, `terraform workspace new server2`, ""},
		{`{selected: prod}`, `terraform workspace new prod; terraform workspace new Prod`, ""},
		{`{state: "random_password.db[2]"}`, ``, ""},
		{`{cloud: aws_s3_bucket, with: {bucket: other, tags.name: acme-small}}`, ``, ""},
		{`{file: notes.txt, absent: true}`, `touch Notes.txt`, ""},
	} {
		t.Run(c.check, func(t *testing.T) {
			t.Parallel()
			attempt, err := begin(t, c.check)
			if err != nil {
				t.Fatal(err)
			}
			session, _, _ := play(attempt, simulator.Options{}, c.script)
			result := attempt.Grade(session.Snapshot())[0]
			got, named := strings.CutPrefix(result.Found, "Near miss: ")
			if result.Met || named != (c.want != "") || !strings.HasPrefix(got, c.want) {
				t.Errorf("got %q, want %q", result.Found, c.want)
			}
		})
	}
}
