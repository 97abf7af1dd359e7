"""Exact odds over HTTP."""

from django.http import HttpRequest, JsonResponse
from ninja import Router

from accounts.throttle import throttled
from odds.documents import calculations
from odds.schema import REQUEST_BODY, RefusedScenarios, ScenarioFault, ScenarioOdds, TooManyRequests
from rules.odds import InvalidScenarios
from web.heavy import run_in_pool
from web.pool import Priority
from web.wording import local

router = Router(tags=["odds"])


@router.post(
    "/odds",
    response={200: list[ScenarioOdds], 422: RefusedScenarios, 429: TooManyRequests},
    openapi_extra={"requestBody": REQUEST_BODY},
    url_name="odds",
)
@throttled("odds")
def calculate_odds(request: HttpRequest) -> JsonResponse:
    """The exact odds of each scenario on the default ruleset, in order. One fault refuses all."""
    try:
        answers = run_in_pool(request, calculations(request.body), Priority.LIST)
    except InvalidScenarios as error:
        return JsonResponse(_refusal(error).model_dump(), status=422)
    return JsonResponse([odds.as_json() for odds in answers], safe=False)


def _refusal(error: InvalidScenarios) -> RefusedScenarios:
    return RefusedScenarios(
        detail="\n".join(local(problem.text) for problem in error.problems),
        problems=[
            ScenarioFault(
                position=None if problem.position is None else problem.position + 1,
                field=problem.field,
                cause=local(problem.cause),
            )
            for problem in error.problems
        ],
    )
