/* `tower sprint-report`: how simple players score on the shipped sprints. */
#pragma once

int sprint_survey_command(int count, char **arguments);
