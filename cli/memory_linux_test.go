package cli

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"tftutor/cli/internal/ptytest"
)

// reportPeak reports the most memory that a running process has had resident.
func reportPeak(b *testing.B, pid int) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var kib float64
	if _, scanErr := fmt.Sscan(peak, &kib); scanErr != nil {
		b.Fatal(err, scanErr)
	}
	b.ReportMetric(kib/1024, "peak-MiB")
}

func instances(n int) string {
	return fmt.Sprintf("resource \"terraform_data\" \"n\" {\n  count = %d\n  input = \"server-${count.index}\"\n}\n", n)
}

func chain(n int) string {
	var b strings.Builder
	b.WriteString("resource \"terraform_data\" \"n0\" {}\n")
	for i := 1; i < n; i++ {
		fmt.Fprintf(&b, "resource \"terraform_data\" \"n%d\" { input = terraform_data.n%d.id }\n", i, i-1)
	}
	return b.String()
}

// BenchmarkGrowth times the whole process, and reports its peak memory.
func BenchmarkGrowth(b *testing.B) {
	// The closing read keeps the process alive to be measured.
	const script = "terraform init && terraform apply -auto-approve && terraform plan && echo finished && read"
	for _, size := range []struct{ name, config string }{
		{"instances=1000", instances(1000)}, {"instances=10000", instances(10000)}, {"chain=200", chain(200)}, {"chain=2000", chain(2000)},
	} {
		b.Run(size.name, func(b *testing.B) {
			dir := b.TempDir()
			write(b, dir, "main.tf", size.config)
			for b.Loop() {
				app := exec.Command(binary, "sh", "--from", dir, "-c", script)
				in, _ := app.StdinPipe()
				out, _ := app.StdoutPipe()
				if err := app.Start(); err != nil {
					b.Fatal(err)
				}
				for lines := bufio.NewScanner(out); lines.Text() != "finished"; {
					if !lines.Scan() {
						b.Fatal("the script failed")
					}
				}
				reportPeak(b, app.Process.Pid)
				_, _ = in.Close(), app.Wait()
			}
		})
	}
}

// BenchmarkALabWithAThousandUndoSteps types 1,000 applies into a lab's screen, and undoes all but the first.
// The screen pauses for each apply, so it takes about five minutes.
func BenchmarkALabWithAThousandUndoSteps(b *testing.B) {
	for b.Loop() {
		x := ptytest.Open(b, 160, 50)
		x.Start([]string{"TFTUTOR_HOME=" + b.TempDir()}, binary, "sh", "--lab", "first-apply")
		run := func(step int, line string) {
			x.See("start over")
			x.Type(fmt.Sprintf(`%s && echo "done" %d.`, line, step), ptytest.Enter)
			x.See(fmt.Sprintf("done %d.", step))
		}
		run(0, `export AWS_REGION=us-east-1; rm *.tf; printf '%s\n' 'variable "n" {}' 'resource "aws_vpc" "main" {' 'count = 3' `+
			`'cidr_block = "10.${count.index}.0.0/16"' 'tags = { Step = var.n }' '}' >main.tf; terraform init`)
		for step := 1; step <= 1000; step++ {
			run(step, fmt.Sprint("terraform apply -auto-approve -var n=", step))
		}
		run(1001, "for i in {1..999}; do undo; done >/dev/null; grep -q '\"Step\": \"1\"' terraform.tfstate")
		reportPeak(b, x.PID())
	}
}

func TestACapOnMemoryEndsInAMessage(t *testing.T) {
	const greedy = `jq -n '[range(1e12) | "a" * 100000]'`
	pack := t.TempDir()
	write(t, pack, "labs/a.txtar", "title: A\n-- task.md --\nWait.\n-- goals.yaml --\n- text: A\n  check: [{succeeds: ls}]\n-- setup.sh --\n"+greedy+"\n-- solution.sh --\nls\n")
	for _, args := range [][]string{{"sh", "-c", greedy}, {"sh", "--lab", "first-apply", "-c", greedy}, {"pack", "check", pack}} {
		capped := exec.Command("sh", append([]string{"-c", `ulimit -d 400000; exec "$0" "$@"`, binary}, args...)...)
		capped.Env = []string{"TFTUTOR_HOME=" + t.TempDir()}
		if said, _ := capped.CombinedOutput(); !strings.Contains(string(said), "tftutor's limit of 85 MiB of memory") {
			t.Errorf("%v said %.600s", args, said)
		}
	}
}
