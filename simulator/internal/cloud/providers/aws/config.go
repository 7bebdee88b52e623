package aws

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/provider/kit"
)

const assumedRoleID = "AROAEXAMPLEASSUMED234"

func describeConfig(t *kit.Type) {
	t.Rules = []kit.Rule{kit.Conflicts("allowed_account_ids", "forbidden_account_ids")}
	t.Read = configure
}

// signInAsLearner adds the caller's identity to the settings, under names that no block can set.
func signInAsLearner(settings kit.Object) {
	settings.SetString("account", Account)
	settings.SetString("caller_arn", "arn:aws:iam::"+Account+":user/learner")
	settings.SetString("caller_id", "AIDAEXAMPLELEARNER234")
}

func configure(c *kit.Call) error {
	settings := c.Object
	profile := profileOf(c.World, c.Env, settings)
	if !settings["access_key"].IsKnown() {
		settings.SetString("access_key", "unknown")
	}
	if !HasCredentials(c.World, c.Env, settings) {
		return diag.SignedOut(diag.Error("No valid credential sources found", "The provider looked for credentials in its block, in AWS_ACCESS_KEY_ID and "+
			"AWS_SECRET_ACCESS_KEY, and under [%s] in %s, and found none.", profile.name, strings.Join(profile.files, " and ")))
	}
	region := cmp.Or(settings.String("region"), c.Env["AWS_REGION"], c.Env["AWS_DEFAULT_REGION"], profile.setting("region"))
	switch {
	case region == "" && !settings["region"].IsKnown():
		region = "us-east-1"
	case region == "":
		return diag.Error("invalid AWS Region: ", "The provider does not know which region to work in. "+
			"Set region in a provider \"aws\" block, or export AWS_REGION.")
	case !IsRegion(region) && !settings.Bool("skip_region_validation"):
		return diag.Error("invalid AWS Region: "+region, "A region is written like us-east-1 or eu-west-2, with no zone letter.")
	}
	settings.SetString("region", region)
	signInAsLearner(settings)
	for _, role := range settings.Objects("assume_role") {
		if err := assume(settings, role); err != nil {
			return err
		}
	}
	account := settings.String("account")
	if allowed := settings.Strings("allowed_account_ids"); len(allowed) > 0 && !slices.Contains(allowed, account) ||
		slices.Contains(settings.Strings("forbidden_account_ids"), account) {
		return fmt.Errorf("AWS account ID not allowed: %s", account)
	}
	return nil
}

// assume changes who the caller is. The role need not exist, since it is often another account's.
func assume(settings, role kit.Object) error {
	arn := role.String("role_arn")
	if arn == "" {
		return nil
	}
	parts := strings.SplitN(arn, ":", 6)
	if len(parts) < 6 || parts[0] != "arn" || parts[2] != "iam" || !strings.HasPrefix(parts[5], "role/") {
		return diag.Error("Cannot assume IAM Role", "%q is not the ARN of a role, such as arn:aws:iam::%s:role/deploy.", arn, Account)
	}
	session := cmp.Or(role.String("session_name"), "aws-go-sdk-1767603600000000000")
	settings.SetString("account", parts[4])
	settings.SetString("caller_arn", fmt.Sprintf("arn:aws:sts::%s:assumed-role/%s/%s", parts[4], arn[strings.LastIndex(arn, "/")+1:], session))
	settings.SetString("caller_id", assumedRoleID+":"+session)
	return nil
}
