package command

import "tftutor/simulator/internal/terraform/registry"

func runVersion(r *run) int {
	locks, _ := r.dir.Locks()
	if r.args.Bool("json") {
		selections := map[string]string{}
		for p, lock := range locks {
			selections[p.String()] = lock.Version.String()
		}
		r.printIndented(struct {
			Version    string            `json:"terraform_version"`
			Platform   string            `json:"platform"`
			Selections map[string]string `json:"provider_selections"`
			Outdated   bool              `json:"terraform_outdated"`
		}{Version: r.dir.Release.Version(), Platform: registry.Platform, Selections: selections})
		return 0
	}
	r.Printf("Terraform v%s\non %s\n", r.dir.Release.Version(), registry.Platform)
	for _, p := range registry.Sorted(locks) {
		r.Printf("+ provider %s v%s\n", p, locks[p].Version)
	}
	return 0
}
