import { DEFAULT_RELEASE, type Scenario, type Step } from '../../../src/workbench/light.ts'

const EXISTING = `apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  type: NodePort
  selector:
    app: web
  ports:
    - name: http
      port: 80
`

const SUBMITTED = `# Edit me: try port: 80 twice, or clusterIP: None.
${EXISTING}    - name: https
      port: 443
`

/** What the page opens on. */
export const EXAMPLE: Scenario = {
  kubernetes: DEFAULT_RELEASE,
  steps: [
    { verb: 'apply', submitted: EXISTING, separately: true },
    { verb: 'apply', submitted: SUBMITTED },
  ],
}

/** While a step is the example's own: its text with a slip that gets a refusal, a hint and a mend. */
export const exampleMistake = ({ verb, submitted }: Step): string | undefined =>
  verb === 'apply' && submitted === SUBMITTED ? `${SUBMITTED}      targetPort: "8443"\n` : undefined
